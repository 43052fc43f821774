package dev.praline.sl;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.exception.ExitException;
import dev.praline.sl.runtime.SlFunction;
import dev.praline.sl.runtime.SlNull;

/** The builtins that reach outside the program. */
final class SystemBuiltins {
    private SystemBuiltins() {}

    static final class Println extends Builtin {
        Println(SimpleLanguage language, String name) {
            super(language, name);
        }

        @Override
        Object call(Object value, Object unused) {
            context().printLine(value);
            return value;
        }
    }

    static final class Readln extends Builtin {
        Readln(SimpleLanguage language, String name) {
            super(language, name);
        }

        @Override
        Object call(Object first, Object second) {
            return context().readLine();
        }
    }

    static final class NanoTime extends Builtin {
        NanoTime(SimpleLanguage language, String name) {
            super(language, name);
        }

        @Override
        Object call(Object first, Object second) {
            return System.nanoTime();
        }
    }

    static final class Exit extends Builtin {
        Exit(SimpleLanguage language, String name) {
            super(language, name);
        }

        @Override
        Object call(Object status, Object unused) {
            if (!(status instanceof Long number)) {
                throw typeError(status);
            }
            throw exit(number);
        }

        @Boundary
        private static ExitException exit(long status) {
            return new ExitException((int) status);
        }
    }

    static final class RegisterShutdownHook extends Builtin {
        RegisterShutdownHook(SimpleLanguage language, String name) {
            super(language, name);
        }

        @Override
        Object call(Object hook, Object unused) {
            if (!(hook instanceof SlFunction function)) {
                throw typeError(hook);
            }
            context().addShutdownHook(function);
            return SlNull.INSTANCE;
        }
    }

    static final class InNativeImage extends Builtin {
        private final boolean inImage = System.getProperty("org.graalvm.nativeimage.imagecode") != null;

        InNativeImage(SimpleLanguage language, String name) {
            super(language, name);
        }

        @Override
        Object call(Object first, Object second) {
            return inImage;
        }
    }
}
