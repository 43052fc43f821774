package dev.praline.interop;

import dev.praline.CallTarget;
import dev.praline.internal.runtime.Target;
import dev.praline.strings.GuestString;
import org.jspecify.annotations.Nullable;

/** The exports of the values that all languages share. */
final class BuiltinExports {
    private static final InteropExports LONG = new NumberExports.Whole(Long.class);
    private static final InteropExports INTEGER = new NumberExports.Whole(Integer.class);
    private static final InteropExports SHORT = new NumberExports.Whole(Short.class);
    private static final InteropExports BYTE = new NumberExports.Whole(Byte.class);
    private static final InteropExports DOUBLE = new NumberExports.Floating(Double.class);
    private static final InteropExports FLOAT = new NumberExports.Floating(Float.class);
    private static final InteropExports BIG_INTEGER = new NumberExports.Big();
    private static final InteropExports BOOLEAN = new Truth();
    private static final InteropExports STRING = new Text(String.class);
    private static final InteropExports GUEST_STRING = new Text(GuestString.class);
    private static final InteropExports CHARACTER = new Text(Character.class);

    private static final InteropExports CALL_TARGET = new Code();

    private BuiltinExports() {}

    static @Nullable InteropExports find(Object value) {
        if (value instanceof Number) {
            return forNumber(value);
        } else if (value instanceof String) {
            return STRING;
        } else if (value instanceof GuestString) {
            return GUEST_STRING;
        } else if (value instanceof Boolean) {
            return BOOLEAN;
        } else if (value instanceof Target) {
            return CALL_TARGET;
        }
        return value instanceof Character ? CHARACTER : null;
    }

    private static @Nullable InteropExports forNumber(Object value) {
        if (value instanceof Long) {
            return LONG;
        } else if (value instanceof Integer) {
            return INTEGER;
        } else if (value instanceof Double) {
            return DOUBLE;
        } else if (value instanceof Float) {
            return FLOAT;
        } else if (value instanceof Short) {
            return SHORT;
        } else if (value instanceof Byte) {
            return BYTE;
        }
        return BIG_INTEGER.accepts(value) ? BIG_INTEGER : null;
    }

    private static final class Truth extends StatelessExports {
        Truth() {
            super(Boolean.class);
        }

        @Override
        public boolean isBoolean(Object receiver) {
            return true;
        }

        @Override
        public boolean asBoolean(Object receiver) {
            return (Boolean) receiver;
        }
    }

    /** A call target is a function that takes its arguments as they come. */
    private static final class Code extends StatelessExports {
        Code() {
            super(Target.class);
        }

        @Override
        public boolean isExecutable(Object receiver) {
            return true;
        }

        @Override
        public Object execute(Object receiver, Object... arguments) {
            return ((Target) receiver).call(arguments);
        }

        @Override
        public CallTarget getCallTarget(Object receiver) {
            return (Target) receiver;
        }
    }

    private static final class Text extends StatelessExports {
        Text(Class<?> receiverClass) {
            super(receiverClass);
        }

        @Override
        public boolean isString(Object receiver) {
            return true;
        }

        @Override
        public String asString(Object receiver) {
            return receiver instanceof String string ? string : receiver.toString();
        }

        @Override
        public GuestString asGuestString(Object receiver) {
            return receiver instanceof GuestString string ? string : GuestString.fromJavaString(asString(receiver));
        }
    }
}
