package dev.praline.strings;

/** Converts between longs and their decimal digits in place, with no {@code String} in between. */
final class Decimal {
    private static final int MAX_DIGITS = 19;

    private Decimal() {}

    static int length(long number) {
        // Negative numbers reach one further than positive ones, so both methods work on those.
        long negative = number < 0 ? number : -number;
        int digits = 1;
        for (long bound = -10; digits < MAX_DIGITS && negative <= bound; bound *= 10) {
            digits++;
        }
        return number < 0 ? digits + 1 : digits;
    }

    /** Writes the number so that it ends just before {@code end}. */
    static void write(long number, char[] target, int end) {
        long rest = number < 0 ? number : -number;
        int position = end;
        do {
            long quotient = rest / 10;
            target[--position] = (char) ('0' + (quotient * 10 - rest));
            rest = quotient;
        } while (rest != 0);
        if (number < 0) {
            target[position - 1] = '-';
        }
    }

    /** Returns the non-negative long that prints as exactly this string, or -1. */
    static long parseIndex(GuestString string) {
        int length = string.length;
        if (length == 0 || length > MAX_DIGITS) {
            return -1;
        }
        char[] chars = string.chars();
        long index = 0;
        for (int i = 0; i < length; i++) {
            int digit = chars[string.offset + i] - '0';
            if (digit < 0 || digit > 9 || (i > 0 && index == 0)) {
                return -1;
            }
            index = index * 10 + digit;
        }
        // Nineteen digits stay below 2^64, so an overflow shows in the sign.
        return Math.max(index, -1);
    }
}
