package dev.praline.benchmarks.harness;

import dev.praline.benchmarks.Engine;
import dev.praline.benchmarks.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The program behind {@code benchmarks/run}. */
@Command(
        name = "benchmarks/run",
        description = "Times Praline, Truffle and hand-written Java side by side. See docs/performance.md.",
        sortOptions = false)
@SuppressWarnings({"NullAway.Init", "FieldCanBeFinal"}) // Picocli sets the fields.
public final class Main implements Callable<Integer> {
    enum Section {
        PEAK,
        COLD,
        HELLO,
        SMALL,
        EMBEDDING,
        LOX
    }

    @Option(
            names = "--sections",
            split = ",",
            paramLabel = "NAME",
            description = "peak, cold, hello, small, embedding, lox (default: all).")
    List<Section> sections = List.of(Section.values());

    @Option(
            names = "--engines",
            split = ",",
            paramLabel = "NAME",
            description = "${COMPLETION-CANDIDATES} (default: all).")
    List<Engine> engines = List.of(Engine.values());

    @Option(
            names = "--workloads",
            split = ",",
            paramLabel = "NAME",
            description = "Names, or the groups tuned and held-out (default: both).")
    List<String> workloads = List.of("tuned", "held-out");

    @Option(
            names = "--processes",
            paramLabel = "N",
            description = "Processes per figure, of which the best counts (default: 3).")
    int processes = 3;

    @Option(
            names = "--length",
            paramLabel = "FACTOR",
            description = "Length of a peak run. 1 is the shortest that is sound (default: 2).")
    double length = 2;

    @Option(
            names = "--collector",
            paramLabel = "NAME",
            description = "Every engine's garbage collector, such as G1 (default: Serial).")
    String collector = "Serial";

    @Option(
            names = "--output",
            paramLabel = "FOLDER",
            description = "Where the report goes (default: benchmarks/target/report).")
    @Nullable
    Path output;

    @Option(names = "--help", usageHelp = true, description = "Prints this text.")
    boolean help;

    @Option(names = "--root", required = true, hidden = true)
    Path root;

    @Option(names = "--jdk17", required = true, hidden = true)
    Path jdk17;

    @Option(names = "--jdk25", required = true, hidden = true)
    Path jdk25;

    private Main() {}

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Main())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        try {
            return measure();
        } catch (IllegalArgumentException e) {
            System.err.println(e.getMessage());
            return CommandLine.ExitCode.USAGE;
        } catch (MeasurementException e) {
            System.err.println("Stopped: " + e.getMessage());
            return CommandLine.ExitCode.SOFTWARE;
        }
    }

    private int measure() throws IOException, InterruptedException, MeasurementException {
        if (processes < 1 || !(length > 0)) {
            throw new IllegalArgumentException("--processes and --length must be above zero");
        }
        Path folder = (output == null ? root.resolve("benchmarks/target/report") : output).toAbsolutePath();
        Installation installation = new Installation(root, jdk17, jdk25, collector, folder);
        Sections measured = new Sections(installation, engines, selectedWorkloads(), processes);
        if (!sections.equals(List.of(Section.LOX))) {
            prepare(new Processes(installation));
        }
        StringBuilder report = new StringBuilder(conditions());
        for (Section section : sections) {
            report.append('\n')
                    .append(
                            switch (section) {
                                case PEAK -> measured.peak(length);
                                case COLD -> measured.cold();
                                case HELLO -> measured.hello();
                                case SMALL -> measured.small();
                                case EMBEDDING ->
                                    new EmbeddingSection(installation, engines, processes).measure(length);
                                case LOX -> new LoxSection(installation, engines, processes).measure(length);
                            });
            // Written after each section, so that a later failure loses nothing.
            Files.writeString(folder.resolve("report.md"), report);
        }
        System.out.print(report);
        System.err.println("Written to " + folder);
        return measured.hasFailed() ? CommandLine.ExitCode.SOFTWARE : CommandLine.ExitCode.OK;
    }

    /** Lets the launcher build itself and its archives before anything is timed, and checks the peer. */
    private void prepare(Processes runner) throws IOException, InterruptedException, MeasurementException {
        for (Engine engine : engines) {
            System.err.println("Preparing " + engine);
            if (engine.backend != null) {
                runner.hello(engine);
            } else if (engine == Engine.TRUFFLE_GRAAL) {
                try {
                    runner.provePeerCompiles();
                } catch (MeasurementException e) {
                    throw new MeasurementException(
                            "Truffle is not compiling, so no ratio would hold. " + e.getMessage());
                }
            }
        }
    }

    private List<Workload> selectedWorkloads() {
        return workloads.stream()
                .flatMap(name -> switch (name) {
                    case "tuned" -> Workload.all().stream().filter(workload -> !workload.heldOut());
                    case "held-out" -> Workload.all().stream().filter(Workload::heldOut);
                    default -> Stream.of(Workload.named(name));
                })
                .distinct()
                .toList();
    }

    private String conditions() {
        return String.format(
                Locale.ROOT,
                "%d cores, %s %s, %s collector, `--processes=%d --length=%s`. Truffle uses the Graal jar; libgraal,"
                        + " which warms up faster, was not measured.\n",
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                collector,
                processes,
                length);
    }
}
