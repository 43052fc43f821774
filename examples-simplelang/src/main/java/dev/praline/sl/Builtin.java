package dev.praline.sl;

import dev.praline.CompilerDirectives;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.RootNode;
import dev.praline.profiles.BranchProfile;
import dev.praline.sl.runtime.SlContext;
import dev.praline.sl.runtime.SlException;
import dev.praline.sl.runtime.SlForeign;
import dev.praline.sl.runtime.SlNull;
import org.jspecify.annotations.Nullable;

/** A function written in Java. It is an ordinary call target, which compiled code inlines like any small function. */
abstract class Builtin extends RootNode {
    private final String name;
    private final BranchProfile wrongType = BranchProfile.create();

    @Child
    private @Nullable SlForeign foreign;

    Builtin(SimpleLanguage language, String name) {
        super(language);
        this.name = name;
    }

    /** No builtin takes more than two arguments. Missing ones are NULL. */
    abstract Object call(Object first, Object second);

    @Override
    public final Object execute(VirtualFrame frame) {
        Object[] arguments = frame.getArguments();
        return call(
                arguments.length > 0 ? arguments[0] : SlNull.INSTANCE,
                arguments.length > 1 ? arguments[1] : SlNull.INSTANCE);
    }

    /** Until a builtin first asks for this, compiled code has no path for foreign values. */
    final SlForeign foreign() {
        SlForeign node = foreign;
        if (node == null) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            node = insert(SlForeign.create());
            foreign = node;
        }
        return node;
    }

    final SlContext context() {
        return SimpleLanguage.CONTEXT.get(this);
    }

    final SlException typeError(Object... arguments) {
        wrongType.enter();
        return SlException.typeError(this, name, arguments);
    }

    @Override
    public final String getName() {
        return name;
    }

    @Override
    public final boolean isInternal() {
        return true;
    }
}
