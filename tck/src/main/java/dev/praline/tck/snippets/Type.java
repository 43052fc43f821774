package dev.praline.tck.snippets;

import dev.praline.interop.InteropLibrary;
import dev.praline.tck.internal.Values;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A set of guest values, told apart by what they say through {@link InteropLibrary}. */
public final class Type {
    public static final Type ANY = of("any", host -> true);
    public static final Type NULL = of("null", Objects::isNull);
    public static final Type BOOLEAN = of("boolean", Boolean.class::isInstance);
    public static final Type NUMBER = of("number", Number.class::isInstance);
    public static final Type STRING = of("string", String.class::isInstance);
    public static final Type FUNCTION = new Type("function", InteropLibrary.getUncached()::isExecutable);

    /** Whatever is none of the others. */
    public static final Type OBJECT = new Type(
            "object", NULL.or(BOOLEAN).or(NUMBER).or(STRING).or(FUNCTION).test.negate());

    private final String name;
    private final Predicate<Object> test;

    private Type(String name, Predicate<Object> test) {
        this.name = name;
        this.test = test;
    }

    /** The values for which the test holds. It gets null, booleans, numbers and strings as Java's. */
    public static Type of(String name, Predicate<@Nullable Object> test) {
        return new Type(name, value -> test.test(Values.toHost(value)));
    }

    /** The values of either type. */
    public Type or(Type other) {
        return new Type(name + " or " + other.name, test.or(other.test));
    }

    boolean includes(Object value) {
        return test.test(value);
    }

    @Override
    public String toString() {
        return name;
    }
}
