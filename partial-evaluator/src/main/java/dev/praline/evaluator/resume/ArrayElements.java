package dev.praline.evaluator.resume;

import dev.praline.evaluator.jvm.Bits;
import org.objectweb.asm.Opcodes;

/** The elements of any primitive array, as {@link Bits}. Real array accesses give the JVM's own exceptions. */
public final class ArrayElements {
    private ArrayElements() {}

    /** The element type of a load or store instruction. That for bytes serves for booleans too. */
    static Class<?> typeOf(int opcode) {
        return switch (opcode) {
            case Opcodes.IALOAD, Opcodes.IASTORE -> int.class;
            case Opcodes.LALOAD, Opcodes.LASTORE -> long.class;
            case Opcodes.FALOAD, Opcodes.FASTORE -> float.class;
            case Opcodes.DALOAD, Opcodes.DASTORE -> double.class;
            case Opcodes.BALOAD, Opcodes.BASTORE -> byte.class;
            case Opcodes.CALOAD, Opcodes.CASTORE -> char.class;
            case Opcodes.SALOAD, Opcodes.SASTORE -> short.class;
            default -> Object.class;
        };
    }

    public static long load(Object array, int index) {
        if (array instanceof long[] longs) {
            return longs[index];
        } else if (array instanceof byte[] bytes) {
            return bytes[index];
        } else if (array instanceof boolean[] booleans) {
            return booleans[index] ? 1 : 0;
        } else if (array instanceof int[] ints) {
            return ints[index];
        } else if (array instanceof double[] doubles) {
            return Bits.of(doubles[index]);
        } else if (array instanceof char[] chars) {
            return chars[index];
        } else if (array instanceof float[] floats) {
            return Bits.of(floats[index]);
        }
        return ((short[]) array)[index];
    }

    public static void store(Object array, int index, long bits) {
        if (array instanceof long[] longs) {
            longs[index] = bits;
        } else if (array instanceof byte[] bytes) {
            bytes[index] = (byte) bits;
        } else if (array instanceof boolean[] booleans) {
            booleans[index] = (bits & 1) != 0;
        } else if (array instanceof int[] ints) {
            ints[index] = (int) bits;
        } else if (array instanceof double[] doubles) {
            doubles[index] = Bits.toDouble(bits);
        } else if (array instanceof char[] chars) {
            chars[index] = (char) bits;
        } else if (array instanceof float[] floats) {
            floats[index] = Bits.toFloat(bits);
        } else {
            ((short[]) array)[index] = (short) bits;
        }
    }
}
