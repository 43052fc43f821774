package dev.praline.polyglot.values;

import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.interop.ExceptionType;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.nodes.EncapsulatingNodeReference;
import com.oracle.truffle.api.nodes.Node;
import dev.praline.exception.CancelledException;
import dev.praline.exception.ExitException;
import dev.praline.exception.GuestException;
import dev.praline.exception.GuestStackFrame;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.RootNode;
import dev.praline.source.SourceSection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Converts guest exceptions as they unwind across the border, and keeps one stack trace for both sides. */
final class Failures {
    private final Border border;

    /** The exception that last came back in, and how much of its trace Truffle has. It will likely go out again. */
    private volatile @Nullable Returned returned;

    private record Returned(GuestException original, ExportedException exported, int recordedCalls) {}

    /** The calls that an exception has left in between, which are in Truffle's trace already. */
    private static final class OtherSide extends RootNode {
        OtherSide() {
            super(null);
        }

        @Override
        public Object execute(VirtualFrame frame) {
            throw new UnsupportedOperationException("This root only stands for other calls");
        }

        @Override
        public boolean isInternal() {
            return true;
        }
    }

    Failures(Border border) {
        this.border = border;
    }

    AbstractTruffleException outward(GuestException error, @Nullable Node site) {
        Returned known = returned;
        if (known != null && known.original() == error) {
            returned = null;
            return recordCalls(known.exported(), callsOf(error, known.recordedCalls()), site);
        } else if (error instanceof ForeignException foreign) {
            return recordCalls(foreign.target(), callsOf(error, 0), site);
        }
        List<CallRoot> calls = callsOf(error, 0);
        CallRoot location = nodeAt(error.getSourceLocation());
        return recordCalls(
                new ExportedException(new Exported(border, error), error.getMessage(), location), calls, site);
    }

    AbstractTruffleException outward(CancelledException stop) {
        return new Interruption(stop.getMessage(), nodeAt(stop.getSourceLocation()));
    }

    /** An interrupt stays as it is, so that no guest handler takes it. */
    RuntimeException inward(AbstractTruffleException error, dev.praline.nodes.@Nullable Node site) {
        if (error instanceof ExportedException exported && border.inward(error) instanceof GuestException original) {
            returned = new Returned(
                    original, exported, original.getGuestStackTrace().size());
            original.unwind(new OtherSide(), site);
            return original;
        }
        InteropLibrary interop = InteropLibrary.getUncached(error);
        try {
            ExceptionType type = interop.getExceptionType(error);
            if (type == ExceptionType.EXIT) {
                return new ExitException(interop.getExceptionExitStatus(error));
            }
            return type == ExceptionType.INTERRUPT ? error : new ForeignException(border, error, site);
        } catch (UnsupportedMessageException e) {
            throw new IllegalStateException(error.getClass().getName() + " does not say what kind it is", e);
        }
    }

    private List<CallRoot> callsOf(GuestException error, int skipped) {
        return error.getGuestStackTrace().stream()
                .skip(skipped)
                .map(this::rootOf)
                .toList();
    }

    private CallRoot nodeAt(@Nullable SourceSection position) {
        return new CallRoot(border.language(), null, border.sources().outward(position));
    }

    private CallRoot rootOf(GuestStackFrame call) {
        return new CallRoot(
                border.language(),
                call.getRootNode().getName(),
                border.sources().outward(call.getSourceLocation()));
    }

    /** Throws the exception out of a root for each call, innermost first. A caller's position comes from its callee. */
    private AbstractTruffleException recordCalls(
            AbstractTruffleException error, List<CallRoot> calls, @Nullable Node site) {
        CallRoot callee = CallRoot.hidden(border.language());
        for (CallRoot caller : calls) {
            callee.unwind(error, caller);
            callee = caller;
        }
        callee.unwind(
                error,
                site == null || site.isAdoptable()
                        ? site
                        : EncapsulatingNodeReference.getCurrent().get());
        return error;
    }
}
