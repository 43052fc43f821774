package dev.praline.sl.runtime;

import dev.praline.Assumption;
import dev.praline.CallTarget;
import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.RootCallTarget;
import dev.praline.dsl.Cached;
import dev.praline.interop.IdentityObject;
import dev.praline.interop.InteropLibrary;
import dev.praline.interop.UnsupportedMessageException;
import dev.praline.library.ExportLibrary;
import dev.praline.library.ExportMessage;
import dev.praline.nodes.Node;
import dev.praline.source.SourceSection;
import org.jspecify.annotations.Nullable;

/** What a name that is no local variable stands for. Redefining the function changes this object, not its identity. */
@ExportLibrary(InteropLibrary.class)
public final class SlFunction implements IdentityObject {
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

    public synchronized void redefine(CallTarget target) {
        // In this order, whoever sees the old definition end finds the new one.
        Definition old = definition;
        definition = new Definition(name, target);
        old.current.invalidate();
    }

    @ExportMessage(name = "hasExecutableName")
    @ExportMessage
    boolean isExecutable() {
        return true;
    }

    @ExportMessage
    Object execute(
            Object[] arguments,
            @Cached SlForeign foreign,
            @Cached(value = "new(true)", uncached = "new(false)") FunctionDispatchNode dispatch) {
        return dispatch.call(this, foreign.importAll(arguments, 0));
    }

    @ExportMessage
    CallTarget getCallTarget() throws UnsupportedMessageException {
        CallTarget target = definition.target;
        if (target == null) {
            throw UnsupportedMessageException.create();
        }
        return target;
    }

    @ExportMessage
    boolean hasSourceLocation() {
        return section() != null;
    }

    @ExportMessage
    SourceSection getSourceLocation() throws UnsupportedMessageException {
        SourceSection section = section();
        if (section == null) {
            throw UnsupportedMessageException.create();
        }
        return section;
    }

    private @Nullable SourceSection section() {
        return definition.target instanceof RootCallTarget target
                ? target.getRootNode().getSourceSection()
                : null;
    }

    @ExportMessage
    boolean hasMetaObject() {
        return true;
    }

    @ExportMessage
    Object getMetaObject() {
        return SlType.FUNCTION;
    }

    @ExportMessage(name = "getExecutableName")
    @Override
    public String toString() {
        return name;
    }
}
