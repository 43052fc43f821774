package dev.praline.interop;

import java.math.BigInteger;

/** The exports of Java's numbers. Those of the small types follow from {@code long} and {@code double}. */
abstract class NumberExports extends StatelessExports {
    private static final double TWO_TO_THE_63 = 0x1p63;

    NumberExports(Class<?> receiverClass) {
        super(receiverClass);
    }

    /** The value, if it fits in a long. */
    abstract long toLong(Object receiver);

    /** The nearest double. */
    abstract double toDouble(Object receiver);

    /** Whether a double is an integer. Negative zero is not, as no integer keeps its sign. */
    static boolean isWhole(double value) {
        return value == Math.rint(value) && !Double.isInfinite(value) && !isNegativeZero(value);
    }

    private static boolean isNegativeZero(double value) {
        return Double.doubleToRawLongBits(value) == Long.MIN_VALUE;
    }

    @Override
    public final boolean isNumber(Object receiver) {
        return true;
    }

    @Override
    public final boolean fitsInByte(Object receiver) {
        return fitsInLong(receiver) && (byte) toLong(receiver) == toLong(receiver);
    }

    @Override
    public final boolean fitsInShort(Object receiver) {
        return fitsInLong(receiver) && (short) toLong(receiver) == toLong(receiver);
    }

    @Override
    public final boolean fitsInInt(Object receiver) {
        return fitsInLong(receiver) && (int) toLong(receiver) == toLong(receiver);
    }

    @Override
    public final boolean fitsInFloat(Object receiver) {
        double value = toDouble(receiver);
        return fitsInDouble(receiver) && ((double) (float) value == value || Double.isNaN(value));
    }

    @Override
    public final byte asByte(Object receiver) throws UnsupportedMessageException {
        Defaults.require(fitsInByte(receiver));
        return (byte) toLong(receiver);
    }

    @Override
    public final short asShort(Object receiver) throws UnsupportedMessageException {
        Defaults.require(fitsInShort(receiver));
        return (short) toLong(receiver);
    }

    @Override
    public final int asInt(Object receiver) throws UnsupportedMessageException {
        Defaults.require(fitsInInt(receiver));
        return (int) toLong(receiver);
    }

    @Override
    public final long asLong(Object receiver) throws UnsupportedMessageException {
        Defaults.require(fitsInLong(receiver));
        return toLong(receiver);
    }

    @Override
    public final float asFloat(Object receiver) throws UnsupportedMessageException {
        Defaults.require(fitsInFloat(receiver));
        return (float) toDouble(receiver);
    }

    @Override
    public final double asDouble(Object receiver) throws UnsupportedMessageException {
        Defaults.require(fitsInDouble(receiver));
        return toDouble(receiver);
    }

    static final class Whole extends NumberExports {
        Whole(Class<?> receiverClass) {
            super(receiverClass);
        }

        @Override
        long toLong(Object receiver) {
            if (receiverClass() == Long.class) {
                return (Long) receiver;
            }
            return receiverClass() == Integer.class ? (Integer) receiver : ((Number) receiver).intValue();
        }

        @Override
        double toDouble(Object receiver) {
            return (double) toLong(receiver);
        }

        @Override
        public boolean fitsInLong(Object receiver) {
            return true;
        }

        @Override
        public boolean fitsInDouble(Object receiver) {
            // The largest long rounds up to a double that the cast brings back down.
            long value = toLong(receiver);
            return receiverClass() != Long.class || (value != Long.MAX_VALUE && (long) (double) value == value);
        }
    }

    static final class Floating extends NumberExports {
        Floating(Class<?> receiverClass) {
            super(receiverClass);
        }

        @Override
        long toLong(Object receiver) {
            return (long) toDouble(receiver);
        }

        @Override
        double toDouble(Object receiver) {
            return receiverClass() == Double.class ? (double) (Double) receiver : (double) (Float) receiver;
        }

        @Override
        public boolean fitsInLong(Object receiver) {
            double value = toDouble(receiver);
            return (double) (long) value == value && value != TWO_TO_THE_63 && !isNegativeZero(value);
        }

        @Override
        public boolean fitsInDouble(Object receiver) {
            return true;
        }
    }

    static final class Big extends NumberExports {
        private static final int SIGNIFICAND_BITS = 53;

        Big() {
            super(BigInteger.class);
        }

        @Override
        long toLong(Object receiver) {
            return ((BigInteger) receiver).longValue();
        }

        @Override
        double toDouble(Object receiver) {
            return ((BigInteger) receiver).doubleValue();
        }

        @Override
        public boolean fitsInLong(Object receiver) {
            return ((BigInteger) receiver).bitLength() < Long.SIZE;
        }

        @Override
        public boolean fitsInDouble(Object receiver) {
            BigInteger size = ((BigInteger) receiver).abs();
            return size.bitLength() <= Double.MAX_EXPONENT + 1
                    && size.bitLength() - size.getLowestSetBit() <= SIGNIFICAND_BITS;
        }

        @Override
        public boolean fitsInBigInteger(Object receiver) {
            return true;
        }

        @Override
        public BigInteger asBigInteger(Object receiver) {
            return (BigInteger) receiver;
        }
    }
}
