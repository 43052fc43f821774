package dev.praline.evaluator.graph;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A class together with a constructor that does nothing but store its arguments and constants. Calling it and then
 * setting the fields that are not final gives an object in any state.
 *
 * @param fields every instance field, but those of {@code Throwable}, which are all zero in a stackless exception
 * @param parameters for each field, the constructor's parameter that it gets, or -1
 * @param constants for each field that gets no parameter, what it holds after the constructor
 */
public record Layout(Constructor<?> constructor, List<Field> fields, int[] parameters, Constant[] constants) {
    public Class<?> type() {
        return constructor.getDeclaringClass();
    }

    public boolean isFinal(int field) {
        return Modifier.isFinal(fields.get(field).getModifiers());
    }

    /** What a field holds after the constructor was called with these arguments. */
    public Value initialValue(int field, Value[] arguments) {
        return parameters[field] < 0 ? constants[field] : arguments[parameters[field]];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Layout layout && constructor.equals(layout.constructor);
    }

    @Override
    public int hashCode() {
        return constructor.hashCode();
    }
}
