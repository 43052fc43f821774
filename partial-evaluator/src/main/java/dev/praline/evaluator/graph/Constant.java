package dev.praline.evaluator.graph;

import dev.praline.evaluator.jvm.Bits;
import dev.praline.evaluator.jvm.Kind;
import dev.praline.evaluator.jvm.Members;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A value known while compiling. */
public final class Constant extends Value {
    public static final Constant NULL = new Constant(Stamp.OBJECT, 0, null, 0);

    /** Slot numbers, tags and state bits are most of the constants that an evaluation meets. */
    private static final Constant[] SMALL_INTS = small(Kind.INT);

    private static final Constant[] SMALL_LONGS = small(Kind.LONG);

    public static final Constant ZERO = of(0);
    public static final Constant ONE = of(1);

    /** A primitive, as {@link Bits}. */
    public final long bits;

    public final @Nullable Object object;

    /** For an array, how many levels of its elements are constants too. */
    public final int stableDimensions;

    private Constant(Stamp stamp, long bits, @Nullable Object object, int stableDimensions) {
        super(stamp);
        this.bits = bits;
        this.object = object;
        this.stableDimensions = stableDimensions;
    }

    public static Constant of(int value) {
        return primitive(Kind.INT, value);
    }

    public static Constant of(boolean value) {
        return value ? ONE : ZERO;
    }

    private static Constant[] small(Kind kind) {
        Constant[] constants = new Constant[64];
        for (int value = 0; value < constants.length; value++) {
            constants[value] = create(kind, value);
        }
        return constants;
    }

    public static Constant primitive(Kind kind, long bits) {
        if (bits >= 0 && bits < SMALL_INTS.length && kind.isInteger()) {
            return (kind == Kind.INT ? SMALL_INTS : SMALL_LONGS)[(int) bits];
        }
        return create(kind, bits);
    }

    private static Constant create(Kind kind, long bits) {
        return new Constant(kind.isInteger() ? Stamp.range(kind, bits, bits) : Stamp.any(kind), bits, null, 0);
    }

    public static Constant reference(@Nullable Object object) {
        return reference(object, 0);
    }

    public static Constant reference(@Nullable Object object, int stableDimensions) {
        return object == null ? NULL : new Constant(Stamp.exactly(object.getClass()), 0, object, stableDimensions);
    }

    /** A value as reflection gives it for a field or element of the type. */
    public static Constant reflected(Class<?> type, @Nullable Object value, int stableDimensions) {
        return type.isPrimitive()
                ? primitive(Kind.of(type), Bits.unbox(Objects.requireNonNull(value)))
                : reference(value, stableDimensions);
    }

    /** What a new field or element holds. */
    public static Constant initial(Kind kind) {
        return kind == Kind.REFERENCE ? NULL : primitive(kind, 0);
    }

    public boolean isInitial() {
        return bits == 0 && object == null;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Constant constant
                && kind() == constant.kind()
                && bits == constant.bits
                && object == constant.object;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(bits) + System.identityHashCode(object);
    }

    /** Never calls a guest object's {@code toString}, as that might run guest code. */
    @Override
    public String toString() {
        if (kind() != Kind.REFERENCE) {
            return Bits.box(kind().type, bits) + (kind() == Kind.LONG ? "L" : "");
        } else if (object == null) {
            return "null";
        }
        boolean plain = object instanceof String || Bits.primitiveOf(object.getClass()) != null;
        return "<" + Members.shortName(object.getClass()) + (plain ? " " + object : "") + ">";
    }
}
