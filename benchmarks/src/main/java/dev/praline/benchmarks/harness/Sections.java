package dev.praline.benchmarks.harness;

import dev.praline.benchmarks.Engine;
import dev.praline.benchmarks.Workload;
import dev.praline.benchmarks.report.Series;
import dev.praline.benchmarks.report.Timings;
import dev.praline.benchmarks.report.WarmUpChart;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.openjdk.jmh.results.RunResult;

/** Measures the parts of the report. Engines take turns on each workload, so that a drifting machine hits all alike. */
final class Sections {
    private static final int HELLO_REPEATS = 7;

    /** Truffle is slow on these for reasons of its SimpleLanguage, so they flatter a mean. */
    private static final Set<String> FLATTERING = Set.of("sieve", "strings");

    private final Installation installation;
    private final List<Engine> engines;
    private final List<Workload> workloads;
    private final int processes;
    private boolean failed;

    Sections(Installation installation, List<Engine> engines, List<Workload> workloads, int processes) {
        this.installation = installation;
        this.engines = engines;
        this.workloads = workloads;
        this.processes = processes;
    }

    boolean hasFailed() {
        return failed;
    }

    String peak(double length) throws IOException, InterruptedException {
        Timings<Engine> timings = new Timings<>(engines, column -> column.label, Sections::peakRivals);
        Map<Engine, List<Series>> curves = new EnumMap<>(Engine.class);
        measure("peak", engines, timings, (engine, workload) -> {
            Series series = new Forks(installation).peak(engine, workload, engine.seconds * length);
            timings.add(workload.name(), engine, series.peak(), series.isSteady());
            if (!workload.heldOut()) {
                curves.computeIfAbsent(engine, unused -> new ArrayList<>()).add(series);
            }
            return series.peak();
        });
        curves.values()
                .removeIf(all -> all.size()
                        < processes * names(workload -> !workload.heldOut()).size());
        String chart = "";
        if (!curves.isEmpty()) {
            Files.writeString(installation.output().resolve("warm-up.svg"), WarmUpChart.draw(curves));
            chart = "\n![Time per run while warming up](warm-up.svg)\n";
        }
        return "### Peak\n\nMilliseconds per run. In brackets, Truffle's time over this one: with Graal, or for the"
                + " interpreter, interpreting. † was still getting faster.\n\n" + table(timings) + chart;
    }

    String cold() throws IOException, InterruptedException {
        List<Engine> launched = launched();
        Timings<Engine> timings = new Timings<>(launched, column -> column.label, Sections::startRivals);
        measure("cold", launched, timings, (engine, workload) -> {
            double millis = new Processes(installation).cold(engine, workload);
            timings.add(workload.name(), engine, millis, true);
            return millis;
        });
        return "### Cold process\n\nMilliseconds for a new process that does " + Processes.COLD_RUNS
                + " runs. In brackets, the time of Truffle's faster set-up over this one.\n\n" + table(timings);
    }

    String hello() throws IOException, InterruptedException, MeasurementException {
        Processes runner = new Processes(installation);
        List<Engine> launched = launched();
        Timings<Engine> timings = new Timings<>(launched, column -> column.label, Sections::startRivals);
        Map<Engine, String> memory = new EnumMap<>(Engine.class);
        for (Engine engine : launched) {
            System.err.println("hello " + engine);
            for (int i = 0; i < HELLO_REPEATS * processes; i++) {
                timings.add("Milliseconds", engine, runner.hello(engine), true);
            }
            runner.helloMegabytes(engine).ifPresent(size -> memory.put(engine, Long.toString(Math.round(size))));
        }
        return "### Hello world\n\n" + timings.header("") + timings.row("Milliseconds")
                + timings.line("Resident MB", engine -> memory.getOrDefault(engine, ""));
    }

    String small() throws IOException, MeasurementException {
        StringBuilder table = new StringBuilder("### Small costs\n\n| Engine | What | Median |\n|---|---|---:|\n");
        for (Engine engine : engines) {
            if (engine.backend == null) {
                continue;
            }
            System.err.println("small " + engine);
            for (RunResult result : new Forks(installation).small(engine, engine.backend)) {
                String statements = result.getParams().getParam("statements");
                table.append(String.format(
                        Locale.ROOT,
                        "| %s | %s | %,.1f %s |\n",
                        engine.label,
                        result.getPrimaryResult().getLabel()
                                + (statements == null ? "" : ", " + statements + " statements"),
                        result.getPrimaryResult().getStatistics().getPercentile(50),
                        result.getPrimaryResult().getScoreUnit().replace("/op", "")));
            }
        }
        return table.toString();
    }

    private interface Step {
        /** Records one measurement, and returns its milliseconds. */
        double measure(Engine engine, Workload workload) throws IOException, InterruptedException, MeasurementException;
    }

    private void measure(String section, List<Engine> measured, Timings<Engine> timings, Step step)
            throws IOException, InterruptedException {
        int total = processes * workloads.size();
        for (int i = 0; i < total; i++) {
            Workload workload = workloads.get(i % workloads.size());
            for (Engine engine : measured) {
                if (!engine.runs(workload)) {
                    continue;
                }
                System.err.printf("%s %d/%d %-15s %-20s", section, i + 1, total, workload, engine);
                try {
                    System.err.printf(Locale.ROOT, "%10.3f ms%n", step.measure(engine, workload));
                } catch (MeasurementException e) {
                    System.err.println("FAILED: " + e.getMessage());
                    timings.addFailure(workload.name(), engine);
                    failed = true;
                }
            }
        }
    }

    private String table(Timings<Engine> timings) {
        List<String> tuned = names(workload -> !workload.heldOut());
        List<String> plain =
                tuned.stream().filter(name -> !FLATTERING.contains(name)).toList();
        List<String> heldOut = names(Workload::heldOut);
        return timings.header("Workload")
                + tuned.stream().map(timings::row).collect(Collectors.joining())
                + timings.means("Geometric mean", tuned)
                + (plain.equals(tuned) ? "" : timings.means("Without sieve and strings", plain))
                + heldOut.stream().map(timings::row).collect(Collectors.joining())
                + timings.means("Geometric mean, held out", heldOut);
    }

    private List<String> names(Predicate<Workload> filter) {
        return workloads.stream().filter(filter).map(Workload::name).toList();
    }

    private List<Engine> launched() {
        return engines.stream()
                .filter(engine -> engine != Engine.JAVA && engine != Engine.INTERPRETER)
                .toList();
    }

    private static List<Engine> peakRivals(Engine engine) {
        if (engine.isPeer()) {
            return List.of();
        }
        return List.of(engine == Engine.INTERPRETER ? Engine.TRUFFLE_INTERPRETER : Engine.TRUFFLE_GRAAL);
    }

    private static List<Engine> startRivals(Engine engine) {
        return engine.isPeer() ? List.of() : List.of(Engine.TRUFFLE_GRAAL, Engine.TRUFFLE_INTERPRETER);
    }
}
