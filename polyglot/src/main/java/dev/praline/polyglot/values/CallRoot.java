package dev.praline.polyglot.values;

import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.source.SourceSection;
import org.jspecify.annotations.Nullable;

/**
 * Stands for one guest call in a stack trace. Truffle records the roots that an exception leaves, so all that this one
 * does is to throw its argument.
 */
final class CallRoot extends RootNode {
    private final @Nullable String name;
    private final @Nullable SourceSection position;

    CallRoot(TruffleLanguage<?> language, @Nullable String name, @Nullable SourceSection position) {
        super(language);
        this.name = name;
        this.position = position;
    }

    /** A call that stack traces leave out. */
    static CallRoot hidden(TruffleLanguage<?> language) {
        return new CallRoot(language, null, null);
    }

    /** Adds this call to the exception's trace. */
    void unwind(AbstractTruffleException error, @Nullable Node caller) {
        try {
            getCallTarget().call(caller, error);
        } catch (AbstractTruffleException same) {
            // Leaving the root was the point.
        }
    }

    @Override
    public boolean isInternal() {
        return name == null && position == null;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        throw (RuntimeException) frame.getArguments()[0];
    }

    @Override
    public @Nullable String getName() {
        return name;
    }

    @Override
    public @Nullable SourceSection getSourceSection() {
        return position;
    }
}
