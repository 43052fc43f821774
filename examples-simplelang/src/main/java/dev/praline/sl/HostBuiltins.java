package dev.praline.sl;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.Language;
import dev.praline.interop.InteropLibrary;
import dev.praline.interop.UnknownIdentifierException;
import dev.praline.interop.UnsupportedMessageException;
import dev.praline.sl.runtime.SlException;
import dev.praline.sl.runtime.SlNull;
import dev.praline.strings.GuestString;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** The builtins that reach the application around the program. The context's policy decides what they find. */
final class HostBuiltins {
    private HostBuiltins() {}

    /** A builtin that takes one string. */
    private abstract static class ByName extends Builtin {
        ByName(SimpleLanguage language, String name) {
            super(language, name);
        }

        abstract Object call(Language.Env env, String name);

        @Override
        final Object call(Object name, Object unused) {
            if (!(name instanceof GuestString text)) {
                throw typeError(name);
            }
            return foreign().importValue(call(context().env(), text.toString()));
        }
    }

    /** Gives NULL for a name that is not bound. */
    static final class Import extends ByName {
        Import(SimpleLanguage language, String name) {
            super(language, name);
        }

        @Override
        @Boundary
        Object call(Language.Env env, String name) {
            try {
                return InteropLibrary.getUncached().readMember(env.getPolyglotBindings(), name);
            } catch (UnsupportedMessageException | UnknownIdentifierException unbound) {
                return SlNull.INSTANCE;
            }
        }
    }

    static final class Java extends ByName {
        Java(SimpleLanguage language, String name) {
            super(language, name);
        }

        @Override
        Object call(Language.Env env, String name) {
            return env.lookupHostSymbol(name);
        }
    }

    static final class AddToHostClassPath extends ByName {
        AddToHostClassPath(SimpleLanguage language, String name) {
            super(language, name);
        }

        @Override
        @Boundary
        Object call(Language.Env env, String entry) {
            try {
                env.addToHostClassPath(Path.of(entry));
            } catch (InvalidPathException e) {
                throw new SlException("Cannot add to the host class path: " + e.getMessage(), this);
            }
            return SlNull.INSTANCE;
        }
    }
}
