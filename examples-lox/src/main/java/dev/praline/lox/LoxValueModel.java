package dev.praline.lox;

import dev.praline.CallTarget;
import dev.praline.ValueModel;
import dev.praline.lox.nodes.HostCallRoot;
import dev.praline.lox.runtime.LoxCallable;
import dev.praline.lox.runtime.Values;
import dev.praline.strings.GuestString;
import org.jspecify.annotations.Nullable;

/** Converts between Lox's values and Java's. */
final class LoxValueModel implements ValueModel {
    private final LoxLanguage language;

    LoxValueModel(LoxLanguage language) {
        this.language = language;
    }

    @Override
    public String toDisplayString(Object value) {
        return Values.show(value);
    }

    @Override
    public @Nullable Object toHost(Object value) {
        if (value == Values.NIL) {
            return null;
        }
        return value instanceof GuestString ? value.toString() : value;
    }

    @Override
    public Object toGuest(@Nullable Object value) {
        if (value == null) {
            return Values.NIL;
        } else if (value instanceof Boolean) {
            return value;
        } else if (value instanceof Number number) {
            return number.doubleValue();
        } else if (value instanceof CharSequence || value instanceof Character) {
            return GuestString.fromJavaString(value.toString());
        }
        throw new IllegalArgumentException(
                "Lox has no value for a " + value.getClass().getName());
    }

    @Override
    public @Nullable CallTarget findCallTarget(Object value) {
        if (!(value instanceof LoxCallable callee)) {
            return null;
        }
        if (callee.hostEntry == null) {
            callee.hostEntry = new HostCallRoot(language, callee).getCallTarget();
        }
        return callee.hostEntry;
    }
}
