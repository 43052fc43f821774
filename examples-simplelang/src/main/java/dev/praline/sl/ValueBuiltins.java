package dev.praline.sl;

import dev.praline.CompilerDirectives;
import dev.praline.interop.UnsupportedMessageException;
import dev.praline.object.Allocator;
import dev.praline.object.Shape;
import dev.praline.profiles.BranchProfile;
import dev.praline.sl.runtime.SlException;
import dev.praline.sl.runtime.SlFunction;
import dev.praline.sl.runtime.SlNull;
import dev.praline.sl.runtime.SlObject;
import dev.praline.sl.runtime.SlObjectSizes;
import dev.praline.sl.runtime.SlType;

/** The builtins that make and inspect values. Compiled code folds them away where it knows the value's type. */
final class ValueBuiltins {
    private ValueBuiltins() {}

    /** Each call site gets a copy, which learns how large the objects made there become. */
    static final class New extends Builtin {
        private final SimpleLanguage language;
        private final Shape emptyShape;
        private final Allocator<SlObject> objects;
        private final BranchProfile hasArgument = BranchProfile.create();

        New(SimpleLanguage language, String name, Shape emptyShape) {
            super(language, name);
            this.language = language;
            this.emptyShape = emptyShape;
            this.objects = SlObjectSizes.allocator(emptyShape);
        }

        @Override
        public boolean isCloningAllowed() {
            return true;
        }

        @Override
        protected boolean isCloneUninitializedSupported() {
            return true;
        }

        @Override
        protected New cloneUninitialized() {
            return new New(language, getName(), emptyShape);
        }

        @Override
        Object call(Object type, Object unused) {
            if (type != SlNull.INSTANCE) {
                hasArgument.enter();
                if (SlType.isForeign(type)) {
                    return foreign().instantiate(type);
                }
                throw SlException.undefinedFunction(this, type);
            }
            return objects.allocate();
        }
    }

    static final class TypeOf extends Builtin {
        private final BranchProfile untyped = BranchProfile.create();

        TypeOf(SimpleLanguage language, String name) {
            super(language, name);
        }

        @Override
        Object call(Object value, Object unused) {
            SlType type = SlType.of(value);
            if (type == null) {
                untyped.enter();
                type = SlType.ofForeign(value);
            }
            return type == null ? SlNull.INSTANCE : type;
        }
    }

    static final class IsInstance extends Builtin {
        IsInstance(SimpleLanguage language, String name) {
            super(language, name);
        }

        @Override
        Object call(Object type, Object value) {
            if (type instanceof SlType own && !SlType.isForeign(value)) {
                return SlType.of(value) == own;
            }
            try {
                return foreign().receivers().isMetaInstance(type, value);
            } catch (UnsupportedMessageException e) {
                throw typeError(type, value);
            }
        }
    }

    static final class IsNull extends Builtin {
        IsNull(SimpleLanguage language, String name) {
            super(language, name);
        }

        @Override
        Object call(Object value, Object unused) {
            return value == SlNull.INSTANCE;
        }
    }

    static final class IsExecutable extends Builtin {
        IsExecutable(SimpleLanguage language, String name) {
            super(language, name);
        }

        @Override
        Object call(Object value, Object unused) {
            return value instanceof SlFunction
                    || (SlType.isForeign(value) && foreign().receivers().isExecutable(value));
        }
    }

    /** Only arrays have a size, and all arrays are foreign. */
    static final class HasSize extends Builtin {
        HasSize(SimpleLanguage language, String name) {
            super(language, name);
        }

        @Override
        Object call(Object value, Object unused) {
            return SlType.isForeign(value) && foreign().receivers().hasArrayElements(value);
        }
    }

    static final class GetSize extends Builtin {
        GetSize(SimpleLanguage language, String name) {
            super(language, name);
        }

        @Override
        Object call(Object value, Object unused) {
            try {
                return foreign().receivers().getArraySize(value);
            } catch (UnsupportedMessageException e) {
                CompilerDirectives.transferToInterpreter();
                throw new SlException("Element is not a valid array.", this);
            }
        }
    }

    /** A wrapped value must behave as the value does in every operation, so the value is its own wrapper. */
    static final class WrapPrimitive extends Builtin {
        WrapPrimitive(SimpleLanguage language, String name) {
            super(language, name);
        }

        @Override
        Object call(Object value, Object unused) {
            return value;
        }
    }
}
