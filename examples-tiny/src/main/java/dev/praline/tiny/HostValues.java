package dev.praline.tiny;

import dev.praline.ValueModel;
import dev.praline.tiny.runtime.Nothing;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Converts between the language's values and Java's. */
final class HostValues implements ValueModel {
    @Override
    public @Nullable Object toHost(Object value) {
        return value == Nothing.VALUE ? null : value;
    }

    @Override
    public Object toGuest(@Nullable Object value) {
        if (value == null) {
            return Nothing.VALUE;
        } else if (value instanceof Long || value instanceof BigInteger || value instanceof Boolean) {
            return value;
        } else if (value instanceof Integer || value instanceof Short || value instanceof Byte) {
            return ((Number) value).longValue();
        }
        throw new IllegalArgumentException(
                "The language has no value for a " + value.getClass().getName());
    }
}
