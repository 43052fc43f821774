package dev.praline.evaluator.graph;

import dev.praline.evaluator.jvm.Kind;
import dev.praline.evaluator.jvm.Members;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a value at run time: an integer's range, or a reference's class and nullness.
 *
 * @param type for a reference that is not null, a class that it is an instance of
 * @param exact whether that is its very class
 */
public record Stamp(Kind kind, long min, long max, Class<?> type, boolean exact, boolean nonNull) {
    public static final Stamp VOID = plain(Kind.VOID);
    public static final Stamp INT = range(Kind.INT, Integer.MIN_VALUE, Integer.MAX_VALUE);
    public static final Stamp LONG = range(Kind.LONG, Long.MIN_VALUE, Long.MAX_VALUE);
    public static final Stamp BOOLEAN = range(Kind.INT, 0, 1);
    public static final Stamp LENGTH = range(Kind.INT, 0, Integer.MAX_VALUE);
    public static final Stamp OBJECT = reference(Object.class, false, false);

    private static Stamp plain(Kind kind) {
        return new Stamp(kind, 0, 0, kind.type, false, false);
    }

    public static Stamp range(Kind kind, long min, long max) {
        return new Stamp(kind, min, max, kind.type, false, false);
    }

    public static Stamp reference(Class<?> type, boolean exact, boolean nonNull) {
        return new Stamp(Kind.REFERENCE, 0, 0, type, exact || hasNoSubclass(type), nonNull);
    }

    /** An object of just this class. */
    public static Stamp exactly(Class<?> type) {
        return new Stamp(Kind.REFERENCE, 0, 0, type, true, true);
    }

    public static Stamp any(Kind kind) {
        return kind == Kind.INT ? INT : kind == Kind.LONG ? LONG : kind == Kind.REFERENCE ? OBJECT : plain(kind);
    }

    /** Any value of a declared type. */
    public static Stamp declared(Class<?> type) {
        if (!type.isPrimitive()) {
            return reference(type, false, false);
        } else if (type == boolean.class) {
            return BOOLEAN;
        } else if (type == byte.class) {
            return range(Kind.INT, Byte.MIN_VALUE, Byte.MAX_VALUE);
        } else if (type == short.class) {
            return range(Kind.INT, Short.MIN_VALUE, Short.MAX_VALUE);
        }
        return type == char.class ? range(Kind.INT, 0, Character.MAX_VALUE) : any(Kind.of(type));
    }

    private static boolean hasNoSubclass(Class<?> type) {
        return type.isArray() ? hasNoSubclass(type.getComponentType()) : Modifier.isFinal(type.getModifiers());
    }

    public Stamp withoutNull() {
        return nonNull ? this : reference(type, exact, true);
    }

    public Stamp withNull() {
        return nonNull ? reference(type, exact, false) : this;
    }

    /** Whether every value of the other stamp has this one. */
    public boolean includes(Stamp other) {
        return min <= other.min
                && max >= other.max
                && (!nonNull || other.nonNull)
                && (exact ? other.exact && type == other.type : type.isAssignableFrom(other.type));
    }

    /** A stamp that includes both. */
    public Stamp union(Stamp other) {
        if (kind != Kind.REFERENCE) {
            return range(kind, Math.min(min, other.min), Math.max(max, other.max));
        }
        Class<?> common = other.type.isAssignableFrom(type) ? other.type : type;
        while (!common.isAssignableFrom(other.type)) {
            common = common.isInterface() ? Object.class : common.getSuperclass();
        }
        return reference(common, exact && other.exact && type == other.type, nonNull && other.nonNull);
    }

    /** Whether no object has both this stamp and the class. */
    public boolean excludes(Class<?> other) {
        if (other.isAssignableFrom(type)) {
            return false;
        }
        if (exact) {
            return true;
        }
        boolean bothClasses = !type.isInterface() && !other.isInterface() && !(type.isArray() && other.isArray());
        return (bothClasses || hasNoSubclass(other)) && !type.isAssignableFrom(other);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Stamp stamp && kind == stamp.kind && includes(stamp) && stamp.includes(this);
    }

    @Override
    public int hashCode() {
        return type.hashCode() + Long.hashCode(min) + 31 * Long.hashCode(max);
    }

    @Override
    public String toString() {
        if (kind == Kind.REFERENCE) {
            return (exact ? "=" : "") + Members.shortName(type) + (nonNull ? "!" : "");
        }
        return includes(any(kind)) ? type.getName() : type.getName() + "[" + min + ".." + max + "]";
    }
}
