package dev.praline.evaluator.jvm;

import static dev.praline.evaluator.jvm.Kind.DOUBLE;
import static dev.praline.evaluator.jvm.Kind.FLOAT;
import static dev.praline.evaluator.jvm.Kind.INT;
import static dev.praline.evaluator.jvm.Kind.LONG;
import static dev.praline.evaluator.jvm.Kind.VOID;

import java.lang.reflect.Method;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** The operations on primitives: the JVM's instructions, and the few JDK methods that are as basic. */
public enum Operator {
    IADD(Opcodes.IADD, INT, INT, INT),
    LADD(Opcodes.LADD, LONG, LONG, LONG),
    FADD(Opcodes.FADD, FLOAT, FLOAT, FLOAT),
    DADD(Opcodes.DADD, DOUBLE, DOUBLE, DOUBLE),
    ISUB(Opcodes.ISUB, INT, INT, INT),
    LSUB(Opcodes.LSUB, LONG, LONG, LONG),
    FSUB(Opcodes.FSUB, FLOAT, FLOAT, FLOAT),
    DSUB(Opcodes.DSUB, DOUBLE, DOUBLE, DOUBLE),
    IMUL(Opcodes.IMUL, INT, INT, INT),
    LMUL(Opcodes.LMUL, LONG, LONG, LONG),
    FMUL(Opcodes.FMUL, FLOAT, FLOAT, FLOAT),
    DMUL(Opcodes.DMUL, DOUBLE, DOUBLE, DOUBLE),
    IDIV(Opcodes.IDIV, INT, INT, INT),
    LDIV(Opcodes.LDIV, LONG, LONG, LONG),
    FDIV(Opcodes.FDIV, FLOAT, FLOAT, FLOAT),
    DDIV(Opcodes.DDIV, DOUBLE, DOUBLE, DOUBLE),
    IREM(Opcodes.IREM, INT, INT, INT),
    LREM(Opcodes.LREM, LONG, LONG, LONG),
    FREM(Opcodes.FREM, FLOAT, FLOAT, FLOAT),
    DREM(Opcodes.DREM, DOUBLE, DOUBLE, DOUBLE),
    INEG(Opcodes.INEG, INT, INT, VOID),
    LNEG(Opcodes.LNEG, LONG, LONG, VOID),
    FNEG(Opcodes.FNEG, FLOAT, FLOAT, VOID),
    DNEG(Opcodes.DNEG, DOUBLE, DOUBLE, VOID),
    ISHL(Opcodes.ISHL, INT, INT, INT),
    LSHL(Opcodes.LSHL, LONG, LONG, INT),
    ISHR(Opcodes.ISHR, INT, INT, INT),
    LSHR(Opcodes.LSHR, LONG, LONG, INT),
    IUSHR(Opcodes.IUSHR, INT, INT, INT),
    LUSHR(Opcodes.LUSHR, LONG, LONG, INT),
    IAND(Opcodes.IAND, INT, INT, INT),
    LAND(Opcodes.LAND, LONG, LONG, LONG),
    IOR(Opcodes.IOR, INT, INT, INT),
    LOR(Opcodes.LOR, LONG, LONG, LONG),
    IXOR(Opcodes.IXOR, INT, INT, INT),
    LXOR(Opcodes.LXOR, LONG, LONG, LONG),
    I2L(Opcodes.I2L, LONG, INT, VOID),
    I2F(Opcodes.I2F, FLOAT, INT, VOID),
    I2D(Opcodes.I2D, DOUBLE, INT, VOID),
    L2I(Opcodes.L2I, INT, LONG, VOID),
    L2F(Opcodes.L2F, FLOAT, LONG, VOID),
    L2D(Opcodes.L2D, DOUBLE, LONG, VOID),
    F2I(Opcodes.F2I, INT, FLOAT, VOID),
    F2L(Opcodes.F2L, LONG, FLOAT, VOID),
    F2D(Opcodes.F2D, DOUBLE, FLOAT, VOID),
    D2I(Opcodes.D2I, INT, DOUBLE, VOID),
    D2L(Opcodes.D2L, LONG, DOUBLE, VOID),
    D2F(Opcodes.D2F, FLOAT, DOUBLE, VOID),
    I2B(Opcodes.I2B, INT, INT, VOID),
    I2C(Opcodes.I2C, INT, INT, VOID),
    I2S(Opcodes.I2S, INT, INT, VOID),
    LCMP(Opcodes.LCMP, INT, LONG, LONG),
    FCMPL(Opcodes.FCMPL, INT, FLOAT, FLOAT),
    FCMPG(Opcodes.FCMPG, INT, FLOAT, FLOAT),
    DCMPL(Opcodes.DCMPL, INT, DOUBLE, DOUBLE),
    DCMPG(Opcodes.DCMPG, INT, DOUBLE, DOUBLE),
    DOUBLE_TO_BITS(Double.class, "doubleToRawLongBits", LONG, DOUBLE, VOID),
    BITS_TO_DOUBLE(Double.class, "longBitsToDouble", DOUBLE, LONG, VOID),
    FLOAT_TO_BITS(Float.class, "floatToRawIntBits", INT, FLOAT, VOID),
    BITS_TO_FLOAT(Float.class, "intBitsToFloat", FLOAT, INT, VOID),
    SQRT(Math.class, "sqrt", DOUBLE, DOUBLE, VOID),
    DABS(Math.class, "abs", DOUBLE, DOUBLE, VOID),
    LMUL_HIGH(Math.class, "multiplyHigh", LONG, LONG, LONG),
    IADD_EXACT(Math.class, "addExact", INT, INT, INT),
    LADD_EXACT(Math.class, "addExact", LONG, LONG, LONG),
    ISUB_EXACT(Math.class, "subtractExact", INT, INT, INT),
    LSUB_EXACT(Math.class, "subtractExact", LONG, LONG, LONG),
    IMUL_EXACT(Math.class, "multiplyExact", INT, INT, INT),
    LMUL_EXACT(Math.class, "multiplyExact", LONG, LONG, LONG);

    private static final @Nullable Operator[] BY_OPCODE = new Operator[256];

    static {
        for (Operator operator : values()) {
            if (operator.owner == null) {
                BY_OPCODE[operator.opcode] = operator;
            }
        }
    }

    /** {@code INVOKESTATIC} for a method. */
    public final int opcode;

    public final Kind result;
    public final Kind left;

    /** {@code VOID} for an operator with one operand. */
    public final Kind right;

    private final @Nullable Class<?> owner;
    private final String methodName;

    Operator(int opcode, Kind result, Kind left, Kind right) {
        this(opcode, null, "", result, left, right);
    }

    Operator(Class<?> owner, String methodName, Kind result, Kind left, Kind right) {
        this(Opcodes.INVOKESTATIC, owner, methodName, result, left, right);
    }

    Operator(int opcode, @Nullable Class<?> owner, String methodName, Kind result, Kind left, Kind right) {
        this.opcode = opcode;
        this.owner = owner;
        this.methodName = methodName;
        this.result = result;
        this.left = left;
        this.right = right;
    }

    public static @Nullable Operator ofOpcode(int opcode) {
        return BY_OPCODE[opcode];
    }

    public static @Nullable Operator ofMethod(Method method) {
        for (Operator operator : values()) {
            if (operator.owner == method.getDeclaringClass()
                    && operator.methodName.equals(method.getName())
                    && operator.method().equals(method)) {
                return operator;
            }
        }
        return null;
    }

    /** The static method that an operator with no instruction of its own stands for. */
    public Method method() {
        String parameters = left.type.descriptorString() + (right == VOID ? "" : right.type.descriptorString());
        String descriptor = "(" + parameters + ")" + result.type.descriptorString();
        return Objects.requireNonNull(Members.method(Objects.requireNonNull(owner), methodName, descriptor));
    }

    /** Whether it throws on overflow. */
    public boolean isExact() {
        return compareTo(IADD_EXACT) >= 0;
    }

    /** Whether it throws when the right operand is zero. */
    public boolean dividesIntegers() {
        return this == IDIV || this == LDIV || this == IREM || this == LREM;
    }

    /**
     * Computes on {@link Bits}.
     *
     * @throws ArithmeticException where the JVM would
     */
    public long apply(long a, long b) {
        return switch (this) {
            case IADD -> (int) a + (int) b;
            case LADD -> a + b;
            case FADD -> Bits.of(Bits.toFloat(a) + Bits.toFloat(b));
            case DADD -> Bits.of(Bits.toDouble(a) + Bits.toDouble(b));
            case ISUB -> (int) a - (int) b;
            case LSUB -> a - b;
            case FSUB -> Bits.of(Bits.toFloat(a) - Bits.toFloat(b));
            case DSUB -> Bits.of(Bits.toDouble(a) - Bits.toDouble(b));
            case IMUL -> (int) (a * b);
            case LMUL -> a * b;
            case FMUL -> Bits.of(Bits.toFloat(a) * Bits.toFloat(b));
            case DMUL -> Bits.of(Bits.toDouble(a) * Bits.toDouble(b));
            case IDIV -> (int) a / (int) b;
            case LDIV -> a / b;
            case FDIV -> Bits.of(Bits.toFloat(a) / Bits.toFloat(b));
            case DDIV -> Bits.of(Bits.toDouble(a) / Bits.toDouble(b));
            case IREM -> (int) a % (int) b;
            case LREM -> a % b;
            case FREM -> Bits.of(Bits.toFloat(a) % Bits.toFloat(b));
            case DREM -> Bits.of(Bits.toDouble(a) % Bits.toDouble(b));
            case INEG -> -(int) a;
            case LNEG -> -a;
            case FNEG -> Bits.of(-Bits.toFloat(a));
            case DNEG -> Bits.of(-Bits.toDouble(a));
            case ISHL -> (int) a << (int) b;
            case LSHL -> a << (int) b;
            case ISHR -> (int) a >> (int) b;
            case LSHR -> a >> (int) b;
            case IUSHR -> (int) a >>> (int) b;
            case LUSHR -> a >>> (int) b;
            case IAND, LAND -> a & b;
            case IOR, LOR -> a | b;
            case IXOR, LXOR -> a ^ b;
            case I2L, DOUBLE_TO_BITS, BITS_TO_DOUBLE, FLOAT_TO_BITS, BITS_TO_FLOAT -> a;
            case I2F, L2F -> Bits.of((float) a);
            case I2D, L2D -> Bits.of((double) a);
            case L2I -> (int) a;
            case F2I -> (int) Bits.toFloat(a);
            case F2L -> (long) Bits.toFloat(a);
            case F2D -> Bits.of((double) Bits.toFloat(a));
            case D2I -> (int) Bits.toDouble(a);
            case D2L -> (long) Bits.toDouble(a);
            case D2F -> Bits.of((float) Bits.toDouble(a));
            case I2B -> (byte) a;
            case I2C -> (char) a;
            case I2S -> (short) a;
            case LCMP -> Long.compare(a, b);
            case FCMPL -> compare(Bits.toFloat(a), Bits.toFloat(b), -1);
            case FCMPG -> compare(Bits.toFloat(a), Bits.toFloat(b), 1);
            case DCMPL -> compare(Bits.toDouble(a), Bits.toDouble(b), -1);
            case DCMPG -> compare(Bits.toDouble(a), Bits.toDouble(b), 1);
            case SQRT -> Bits.of(Math.sqrt(Bits.toDouble(a)));
            case DABS -> Bits.of(Math.abs(Bits.toDouble(a)));
            case LMUL_HIGH -> Math.multiplyHigh(a, b);
            case IADD_EXACT -> Math.addExact((int) a, (int) b);
            case LADD_EXACT -> Math.addExact(a, b);
            case ISUB_EXACT -> Math.subtractExact((int) a, (int) b);
            case LSUB_EXACT -> Math.subtractExact(a, b);
            case IMUL_EXACT -> Math.multiplyExact((int) a, (int) b);
            case LMUL_EXACT -> Math.multiplyExact(a, b);
        };
    }

    private static long compare(double a, double b, int unordered) {
        return a < b ? -1 : a > b ? 1 : a == b ? 0 : unordered;
    }
}
