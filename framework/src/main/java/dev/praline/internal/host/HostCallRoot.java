package dev.praline.internal.host;

import dev.praline.CallTarget;
import dev.praline.CompilerDirectives;
import dev.praline.frame.VirtualFrame;
import dev.praline.internal.runtime.EngineMember;
import dev.praline.interop.InteropException;
import dev.praline.interop.InteropLibrary;
import dev.praline.nodes.ExplodeLoop;
import dev.praline.nodes.RootNode;
import java.util.Arrays;

/**
 * Java's calls of one function with one number of arguments. It is compiled like a guest caller, so the conversion of
 * the arguments is cached and the function is inlined.
 */
final class HostCallRoot extends RootNode {
    private final GuestValue function;
    private final Host host;

    @Child
    private InteropLibrary library;

    @Children
    private ToGuestNode[] conversions;

    private HostCallRoot(GuestValue function, int arity) {
        super(null);
        this.function = function;
        this.host = function.context.host();
        this.library = InteropLibrary.getFactory().create(function.guest);
        this.conversions = new ToGuestNode[arity];
        Arrays.setAll(conversions, position -> ToGuestNode.create(true));
    }

    /** A target in the engine of the function's context. */
    static CallTarget create(GuestValue function, int arity) {
        return EngineMember.withSharedEngine(
                function.context.engine(), new HostCallRoot(function, arity)::getCallTarget);
    }

    @Override
    @ExplodeLoop
    public Object execute(VirtualFrame frame) {
        Object[] arguments = new Object[conversions.length];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = conversions[i].execute(host, frame.getArguments()[i]);
        }
        try {
            return library.execute(function.guest, arguments);
        } catch (InteropException e) {
            CompilerDirectives.transferToInterpreter();
            throw function.refusal(GuestValue.NOT_CALLABLE, e);
        }
    }

    @Override
    public String getName() {
        return "Java's call of " + Host.describe(function.guest);
    }

    @Override
    public boolean isInternal() {
        return true;
    }
}
