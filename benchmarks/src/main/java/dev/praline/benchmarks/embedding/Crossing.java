package dev.praline.benchmarks.embedding;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** One thing that an application does across the border. */
public enum Crossing {
    NEW_CONTEXT("New context, small script", 1),
    NEW_CONTEXT_LARGE("New context, 200 functions", 1),
    CALL("Java calls guest: two numbers", 1000),
    CALL_WITH_STRING("Java calls guest: a long string, there and back", 1000),
    CALL_WITH_LIST("Java calls guest: a long list", 1000),
    JAVA_METHOD("Guest loop calls Java: two numbers", Crossing.LENGTH),
    JAVA_METHOD_WITH_STRING("Guest loop calls Java: a long string", Crossing.LENGTH),
    JAVA_METHOD_WITH_OBJECT("Guest loop calls Java: a new object", Crossing.LENGTH),
    JAVA_LIST("Guest loop reads a long list", Crossing.LENGTH),
    JAVA_ARRAY("Guest loop reads a long array", Crossing.LENGTH);

    private static final int LENGTH = 100_000;
    private static final long SUM = LongStream.range(0, LENGTH).sum();
    private static final String SMALL_SCRIPT =
            "function twice(n) { return 2 * n; } function main() { return twice(21); }";

    private static final String FUNCTIONS = """
            function add(a, b) { return a + b; }
            function same(x) { return x; }
            function last(list) { return list[getSize(list) - 1]; }
            function mix(host, n) { s = 0; i = 0; while (i < n) { s = host.mix(s, i); i = i + 1; } return s; }
            function scan(host, text, n) {
                text = "" + text; s = 0; i = 0;
                while (i < n) { s = s + host.digit(text, i); i = i + 1; }
                return s;
            }
            function walk(p, n) { i = 0; while (i < n) { p = p.plus(i); i = i + 1; } return p.x; }
            function sumList(a, n) { s = 0; i = 0; while (i < n) { s = s + a[i]; i = i + 1; } return s; }
            function sumArray(a, n) { s = 0; i = 0; while (i < n) { s = s + a[i]; i = i + 1; } return s; }
            function main() { return 0; }
            """;

    public final String label;

    /** How many operations one batch has. */
    final int operations;

    /** Throws if a result is wrong. */
    interface Batch {
        void run() throws Exception;
    }

    /** What guest code calls. */
    public static final class Service {
        public long mix(long sum, long value) {
            return sum + (value ^ 5);
        }

        public long digit(String text, long index) {
            return (long) text.charAt((int) index) - '0';
        }
    }

    /** What guest code passes around. */
    public static final class Point {
        public final long x;

        Point(long x) {
            this.x = x;
        }

        public Point plus(long distance) {
            return new Point(x + distance);
        }
    }

    Crossing(String label, int operations) {
        this.label = label;
        this.operations = operations;
    }

    public boolean createsContexts() {
        return this == NEW_CONTEXT || this == NEW_CONTEXT_LARGE;
    }

    /** Defines the functions that the batches call. */
    static void load(Embedding context) throws Exception {
        check(context.eval(FUNCTIONS), 0);
    }

    Batch prepare(Way way, Embedding context) {
        long length = LENGTH;
        return switch (this) {
            case NEW_CONTEXT -> inNewContext(way, SMALL_SCRIPT);
            case NEW_CONTEXT_LARGE -> inNewContext(way, largeScript());
            case CALL -> adding(context.function("add"));
            case CALL_WITH_STRING -> echoing(context.function("same"), digits());
            case CALL_WITH_LIST -> peeking(context.function("last"), numbers());
            case JAVA_METHOD -> once(context.function("mix"), SUM, new Service(), length);
            case JAVA_METHOD_WITH_STRING ->
                once(context.function("scan"), 45L * LENGTH / 10, new Service(), digits(), length);
            case JAVA_METHOD_WITH_OBJECT -> once(context.function("walk"), SUM, new Point(0), length);
            case JAVA_LIST -> once(context.function("sumList"), SUM, numbers(), length);
            case JAVA_ARRAY ->
                once(
                        context.function("sumArray"),
                        SUM,
                        LongStream.range(0, LENGTH).toArray(),
                        length);
        };
    }

    private static Batch inNewContext(Way way, String script) {
        return () -> {
            try (Embedding context = way.open()) {
                check(context.eval(script), 42);
            }
        };
    }

    private Batch adding(Embedding.Callee add) {
        return () -> {
            for (long i = 0; i < operations; i++) {
                check(add.callForLong(i, 1000L), i + 1000);
            }
        };
    }

    private Batch echoing(Embedding.Callee same, String text) {
        return () -> {
            for (int i = 0; i < operations; i++) {
                check(same.callForString(text).length(), LENGTH);
            }
        };
    }

    private Batch peeking(Embedding.Callee last, List<Long> list) {
        return () -> {
            for (int i = 0; i < operations; i++) {
                check(last.callForLong(list), LENGTH - 1L);
            }
        };
    }

    private static Batch once(Embedding.Callee loop, long expected, Object... arguments) {
        return () -> check(loop.callForLong(arguments), expected);
    }

    private static String digits() {
        return "0123456789".repeat(LENGTH / 10);
    }

    private static List<Long> numbers() {
        return new ArrayList<>(LongStream.range(0, LENGTH).boxed().toList());
    }

    private static String largeScript() {
        return IntStream.range(0, 200)
                        .mapToObj(i -> "function f" + i + "(a, b) { if (a < " + i + ") { return a * b + " + i
                                + "; } while (b > 0) { b = b - a; } return \"rest \" + b; }\n")
                        .collect(Collectors.joining())
                + SMALL_SCRIPT;
    }

    private static void check(long result, long expected) {
        if (result != expected) {
            throw new IllegalStateException("Expected " + expected + ", got " + result);
        }
    }
}
