package dev.praline.benchmarks.handwritten;

/** See {@code strings.sl}. */
final class Strings {
    private Strings() {}

    private static String digits(long count) {
        StringBuilder text = new StringBuilder();
        for (long i = 0; i < count; i++) {
            text.append(i).append(',');
        }
        return text.toString();
    }

    static long run() {
        long same = 0;
        for (long round = 0; round < 40; round++) {
            if (digits(1500).equals(digits(1500 + round / 30))) {
                same++;
            }
        }
        return same;
    }
}
