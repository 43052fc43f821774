package dev.praline.benchmarks.handwritten;

import static java.lang.Math.addExact;

/** See {@code dispatch.sl}. */
final class Dispatch {
    private Dispatch() {}

    private interface Expression {
        long value(long x);
    }

    private static Expression make(int depth, long salt) {
        long kind = salt % 4;
        if (depth == 0) {
            long number = salt / 1000;
            return kind < 2 ? x -> number : x -> x;
        }
        long next = (salt * 31 + 17) / 3 % 100003;
        Expression first = make(depth - 1, next);
        if (kind == 0) {
            return x -> first.value(x) / 2;
        }
        if (kind == 1) {
            Expression yes = make(depth - 1, next + 1);
            Expression no = make(depth - 1, next + 2);
            return x -> first.value(x) > 100 ? yes.value(x) : no.value(x);
        }
        Expression second = make(depth - 1, next + 5);
        return x -> addExact(first.value(x), second.value(x));
    }

    static long run() {
        Expression tree = make(9, 4242);
        long total = 0;
        for (long x = 0; x < 1000; x++) {
            total = addExact(total, tree.value(x));
        }
        return total;
    }
}
