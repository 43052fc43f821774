package dev.praline.sl;

import dev.praline.CallTarget;
import dev.praline.ValueModel;
import dev.praline.sl.runtime.Numbers;
import dev.praline.sl.runtime.SlFunction;
import dev.praline.sl.runtime.SlNull;
import dev.praline.strings.GuestString;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Converts between SimpleLanguage's values and Java's. */
final class SlValueModel implements ValueModel {
    @Override
    public @Nullable Object toHost(Object value) {
        if (value == SlNull.INSTANCE) {
            return null;
        }
        return value instanceof GuestString ? value.toString() : value;
    }

    @Override
    public Object toGuest(@Nullable Object value) {
        if (value == null) {
            return SlNull.INSTANCE;
        } else if (value instanceof Long || value instanceof Boolean) {
            return value;
        } else if (value instanceof Integer || value instanceof Short || value instanceof Byte) {
            return ((Number) value).longValue();
        } else if (value instanceof BigInteger big) {
            return Numbers.narrow(big);
        } else if (value instanceof CharSequence || value instanceof Character) {
            return GuestString.fromJavaString(value.toString());
        }
        throw new IllegalArgumentException(
                "SimpleLanguage has no value for a " + value.getClass().getName());
    }

    @Override
    public @Nullable CallTarget findCallTarget(Object value) {
        return value instanceof SlFunction function && function.isDefined() ? function.callTarget(null) : null;
    }
}
