package dev.praline.strings;

/** Computes {@link GuestString#digest}. The hash code is that of {@link String}. */
final class Digests {
    private static final int BASE = 31;
    private static final int[] POWERS = powers();

    private Digests() {}

    private static int[] powers() {
        int[] powers = new int[Concatenation.SHORT + 1];
        powers[0] = 1;
        for (int i = 1; i < powers.length; i++) {
            powers[i] = powers[i - 1] * BASE;
        }
        return powers;
    }

    static int of(char[] chars, int offset, int length) {
        return length > Concatenation.SHORT ? length : extend(0, chars, offset, length);
    }

    static int ofJoined(GuestString left, GuestString right) {
        int length = left.length + right.length;
        return length > Concatenation.SHORT ? length : left.digest * POWERS[right.length] + right.digest;
    }

    /** The hash code of a string with the given one, followed by the characters. */
    static int extend(int hash, char[] chars, int offset, int length) {
        int result = hash;
        for (int i = offset; i < offset + length; i++) {
            result = BASE * result + chars[i];
        }
        return result;
    }
}
