package dev.praline.benchmarks;

import java.math.BigDecimal;
import java.util.List;

/** A Lox program and its JavaScript twin. The function {@code run} of each returns {@code expected}. */
public record LoxWorkload(String name, double expected) {
    /** Runs in batches of 200 ms, and prints for each the number of runs and the seconds of one. Valid in both languages. */
    private static final String TIMING_LOOP = """
            var deadline = clock() + %s;
            while (clock() < deadline) {
              var batchStart = clock();
              var batchRuns = 0;
              while (clock() - batchStart < 0.2) {
                check(run());
                batchRuns = batchRuns + 1;
              }
              var batchSeconds = clock() - batchStart;
              show(batchRuns);
              show(batchSeconds / batchRuns);
            }
            """;

    /** One of the two languages, with the functions that the drivers need. A wrong result ends the program with an error. */
    public enum Twin {
        LOX(".lox", """
                fun show(value) { print value; }
                fun check(result) { if (result != %s) wrongResult(); }
                """),
        JAVASCRIPT(".js", """
                function clock() { return Date.now() / 1000; }
                function show(value) { console.log(value); }
                function check(result) { if (result !== %s) wrongResult(); }
                """);

        public final String extension;
        private final String helpers;

        Twin(String extension, String helpers) {
            this.extension = extension;
            this.helpers = helpers;
        }
    }

    public static List<LoxWorkload> all() {
        return Workload.read("/lox/results.tsv")
                .lines()
                .map(line -> line.split("\t", 2))
                .map(fields -> new LoxWorkload(fields[0], Double.parseDouble(fields[1])))
                .toList();
    }

    /** A program that runs for this long, and prints two numbers for each batch of runs. */
    public String timedProgram(Twin twin, double seconds) {
        return source(twin) + TIMING_LOOP.formatted(literal(seconds));
    }

    /** A program that does this many runs, and then prints that number. */
    public String script(Twin twin, int runs) {
        return source(twin) + "var done = 0;\nfor (; done < " + runs
                + "; done = done + 1) check(run());\nshow(done);\n";
    }

    private String source(Twin twin) {
        return Workload.read("/lox/" + name + twin.extension) + twin.helpers.formatted(literal(expected));
    }

    /** Lox has no exponents. */
    private static String literal(double number) {
        return BigDecimal.valueOf(number).toPlainString();
    }

    @Override
    public String toString() {
        return name;
    }
}
