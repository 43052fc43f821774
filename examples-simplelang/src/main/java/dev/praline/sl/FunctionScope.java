package dev.praline.sl;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.frame.VirtualFrame;
import dev.praline.interop.ArityException;
import dev.praline.interop.GuestObject;
import dev.praline.interop.InteropLibrary;
import dev.praline.interop.ReadOnlyArray;
import dev.praline.interop.UnknownIdentifierException;
import dev.praline.interop.UnsupportedMessageException;
import dev.praline.interop.UnsupportedTypeException;
import dev.praline.library.ExportLibrary;
import dev.praline.library.ExportMessage;
import dev.praline.nodes.RootNode;
import dev.praline.sl.parser.FrameUse;
import dev.praline.sl.runtime.SlContext;
import dev.praline.sl.runtime.SlForeign;
import dev.praline.sl.runtime.SlFunction;
import dev.praline.sl.runtime.SlType;

/**
 * The functions of a context by name, and the variables of a prompt, which hide them. Writing any other member defines a
 * function that calls the value.
 */
@ExportLibrary(InteropLibrary.class)
record FunctionScope(SimpleLanguage language, SlContext context) implements GuestObject {
    @ExportMessage(name = "isScope")
    @ExportMessage
    boolean hasMembers() {
        return true;
    }

    @ExportMessage
    Object getMembers(boolean includeInternal) {
        return ReadOnlyArray.of(context.globalNames());
    }

    @ExportMessage(name = "isMemberReadable")
    @ExportMessage(name = "isMemberModifiable")
    boolean isDefined(String name) {
        return context.findVariable(name) != null || context.findFunction(name) != null;
    }

    @ExportMessage
    boolean isMemberInvocable(String name) {
        Object variable = context.findVariable(name);
        return variable == null ? isDefined(name) : InteropLibrary.getUncached().isExecutable(variable);
    }

    @ExportMessage
    boolean isMemberInsertable(String name) {
        return !isDefined(name);
    }

    @ExportMessage
    @Boundary
    Object readMember(String name) throws UnknownIdentifierException {
        Object variable = context.findVariable(name);
        if (variable != null) {
            return variable;
        }
        SlFunction function = context.findFunction(name);
        if (function == null) {
            throw UnknownIdentifierException.create(name);
        } else if (FrameUse.mayReachFrames(name)) {
            context.env().trackFrames();
        }
        return function;
    }

    @ExportMessage
    @Boundary
    Object invokeMember(String name, Object[] arguments)
            throws UnknownIdentifierException, UnsupportedMessageException, ArityException, UnsupportedTypeException {
        return InteropLibrary.getUncached().execute(readMember(name), arguments);
    }

    @ExportMessage
    @Boundary
    void writeMember(String name, Object value) throws UnsupportedTypeException {
        if (context.findVariable(name) != null) {
            context.promptVariables().set(name, SlForeign.getUncached().importValue(value));
        } else if (value instanceof SlFunction own && own.isDefined()) {
            context.function(name).redefine(own.callTarget(null));
        } else if (SlType.isForeign(value) && InteropLibrary.getUncached().isExecutable(value)) {
            context.function(name).redefine(new ForeignFunction(language, name, value).getCallTarget());
        } else {
            throw UnsupportedTypeException.create(
                    new Object[] {value}, "SimpleLanguage's globals are functions, and this value cannot be called");
        }
    }

    @Override
    public String toString() {
        return "global";
    }

    private static final class ForeignFunction extends RootNode {
        private final String name;
        private final Object callee;

        @Child
        private SlForeign foreign = SlForeign.create();

        ForeignFunction(SimpleLanguage language, String name, Object callee) {
            super(language);
            this.name = name;
            this.callee = callee;
        }

        @Override
        public Object execute(VirtualFrame frame) {
            return foreign.call(callee, frame.getArguments());
        }

        @Override
        public String getName() {
            return name;
        }

        @Override
        public boolean isInternal() {
            return true;
        }
    }
}
