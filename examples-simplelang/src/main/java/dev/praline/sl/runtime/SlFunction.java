package dev.praline.sl.runtime;

import dev.praline.Assumption;
import dev.praline.CallTarget;
import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.nodes.Node;
import org.jspecify.annotations.Nullable;

/** What a name that is no local variable stands for. Redefining the function changes this object, not its identity. */
public final class SlFunction {
    private final String name;

    /** A constant when compiled code knows the function. The definition's assumption tells when it is outdated. */
    @CompilationFinal
    public volatile Definition definition;

    /** One body of a function. */
    public static final class Definition {
        /** Null while the function is undefined. */
        public final @Nullable CallTarget target;

        public final Assumption current;

        private Definition(String name, @Nullable CallTarget target) {
            this.target = target;
            this.current = Assumption.create("function " + name + " is not redefined");
        }
    }

    SlFunction(String name, @Nullable CallTarget target) {
        this.name = name;
        this.definition = new Definition(name, target);
    }

    public boolean isDefined() {
        return currentDefinition().target != null;
    }

    /** What a call runs now. If the function is undefined, that is an error at the caller. */
    public CallTarget callTarget(@Nullable Node caller) {
        CallTarget target = currentDefinition().target;
        if (target == null) {
            CompilerDirectives.transferToInterpreter();
            throw SlException.undefinedFunction(caller, this);
        }
        return target;
    }

    private Definition currentDefinition() {
        Definition known = definition;
        // Only a constant can be stale. For any other function the field was just read.
        if (CompilerDirectives.isPartialEvaluationConstant(this) && !known.current.isValid()) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            return definition;
        }
        return known;
    }

    void redefine(CallTarget target) {
        // In this order, whoever sees the old definition end finds the new one.
        Definition old = definition;
        definition = new Definition(name, target);
        old.current.invalidate();
    }

    @Override
    public String toString() {
        return name;
    }
}
