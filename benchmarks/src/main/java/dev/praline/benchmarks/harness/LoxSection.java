package dev.praline.benchmarks.harness;

import dev.praline.benchmarks.Engine;
import dev.praline.benchmarks.LoxWorkload;
import dev.praline.benchmarks.LoxWorkload.Twin;
import dev.praline.benchmarks.report.Series;
import dev.praline.benchmarks.report.Timings;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Lox against Node.js, each in whole processes, as a user would start them. */
final class LoxSection {
    /** About a second's work for a bytecode interpreter. */
    private static final int SCRIPT_RUNS = 50;

    private static final Runner NODE =
            new Runner("node", "Node.js", Twin.JAVASCRIPT, 2, file -> new ProcessBuilder("node", file));
    private static final Runner NODE_INTERPRETER = new Runner(
            "jitless",
            "Node.js, interpreter",
            Twin.JAVASCRIPT,
            2,
            file -> new ProcessBuilder("node", "--jitless", file));

    private final Installation installation;
    private final List<Runner> pralines;
    private final int processes;
    private final List<LoxWorkload> workloads = LoxWorkload.all();

    /** @param seconds the length of a peak run at length 1 */
    private record Runner(String id, String label, Twin twin, int seconds, Function<String, ProcessBuilder> process) {}

    LoxSection(Installation installation, List<Engine> engines, int processes) {
        this.installation = installation;
        this.processes = processes;
        this.pralines = engines.stream()
                .filter(engine -> engine.backend != null)
                .map(engine -> new Runner(
                        engine.toString(),
                        engine.label,
                        Twin.LOX,
                        engine.seconds,
                        file -> installation.praline("lox", engine, file)))
                .toList();
    }

    String measure(double length) throws IOException, InterruptedException, MeasurementException {
        List<Runner> atPeak = Stream.concat(pralines.stream(), Stream.of(NODE)).toList();
        List<Runner> inScripts =
                Stream.concat(atPeak.stream(), Stream.of(NODE_INTERPRETER)).toList();
        Timings<Runner> peak = new Timings<>(atPeak, Runner::label, runner -> rival(runner, NODE));
        Timings<Runner> scripts = new Timings<>(inScripts, Runner::label, runner -> rival(runner, NODE_INTERPRETER));
        for (Runner runner : atPeak) {
            // The launcher builds itself and its archive before anything is timed.
            script(runner, workloads.get(0), 1);
        }
        for (int round = 0; round < processes; round++) {
            for (LoxWorkload workload : workloads) {
                System.err.println("lox " + workload);
                for (Runner runner : atPeak) {
                    Series series = series(runner, workload, runner.seconds * length);
                    peak.add(workload.name(), runner, series.peak(), series.isSteady());
                }
                for (Runner runner : inScripts) {
                    scripts.add(workload.name(), runner, script(runner, workload, SCRIPT_RUNS), true);
                }
            }
        }
        return "### Lox at peak\n\nMilliseconds per run. In brackets, Node's time over this one. † was still getting"
                + " faster.\n\n" + table(peak) + "\n### Short Lox scripts\n\nMilliseconds for a new process that does "
                + SCRIPT_RUNS + " runs. In brackets, the time of `node --jitless` over this one.\n\n" + table(scripts);
    }

    private static List<Runner> rival(Runner runner, Runner rival) {
        return runner.equals(rival) ? List.of() : List.of(rival);
    }

    private Series series(Runner runner, LoxWorkload workload, double seconds)
            throws IOException, InterruptedException, MeasurementException {
        List<String> lines = run(runner, "peak-" + workload, workload.timedProgram(runner.twin, seconds))
                .lines();
        List<Series.Iteration> batches = new ArrayList<>();
        for (int i = 0; i < lines.size(); i += 2) {
            batches.add(
                    new Series.Iteration(Long.parseLong(lines.get(i)), Double.parseDouble(lines.get(i + 1)) * 1000));
        }
        return new Series(batches);
    }

    private double script(Runner runner, LoxWorkload workload, int runs)
            throws IOException, InterruptedException, MeasurementException {
        return run(runner, "script-" + workload, workload.script(runner.twin, runs))
                .millisIfOutputIs(List.of(Integer.toString(runs)));
    }

    private Processes.Finished run(Runner runner, String name, String program)
            throws IOException, InterruptedException, MeasurementException {
        String file = Files.writeString(installation.log("lox-" + name + runner.twin.extension), program)
                .toString();
        return new Processes(installation).run(runner.process.apply(file), "lox-" + name + "-" + runner.id);
    }

    private String table(Timings<Runner> timings) {
        List<String> names = workloads.stream().map(LoxWorkload::name).toList();
        StringBuilder table = new StringBuilder(timings.header("Workload"));
        names.forEach(name -> table.append(timings.row(name)));
        return table + timings.means("Geometric mean", names);
    }
}
