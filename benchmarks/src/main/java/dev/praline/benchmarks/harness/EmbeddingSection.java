package dev.praline.benchmarks.harness;

import dev.praline.benchmarks.Engine;
import dev.praline.benchmarks.embedding.Crossing;
import dev.praline.benchmarks.embedding.CrossingTimer;
import dev.praline.benchmarks.embedding.Way;
import dev.praline.benchmarks.report.Timings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Each way into SimpleLanguage from Java, against Truffle with Graal. Each column is one process. */
final class EmbeddingSection {
    private static final List<Crossing> ALL = List.of(Crossing.values());

    private static final Column PEER = new Column("Truffle, Graal", Engine.TRUFFLE_GRAAL, Way.SDK, 4, ALL);

    private static final List<Column> COLUMNS = List.of(
            new Column("Praline, JDK 17", Engine.BYTECODE_17, Way.PRALINE, 1.5, ALL),
            new Column("Praline, JDK 25", Engine.BYTECODE_25, Way.PRALINE, 1.5, ALL),
            new Column("Praline, Graal", Engine.GRAAL, Way.PRALINE, 2.5, ALL),
            new Column("javax.script, JDK 25", Engine.BYTECODE_25, Way.SCRIPT, 1.5, ALL),
            new Column("Praline in the Graal SDK, JDK 25", Engine.BYTECODE_25, Way.SDK, 2.5, ALL),
            PEER,
            new Column(
                    "Truffle, one engine",
                    Engine.TRUFFLE_GRAAL,
                    Way.SDK_SHARING_ENGINE,
                    4,
                    ALL.stream().filter(Crossing::createsContexts).toList()));

    private final Installation installation;
    private final List<Column> columns;
    private final int processes;

    /** @param seconds the time for each crossing at length 1 */
    private record Column(String label, Engine engine, Way way, double seconds, List<Crossing> crossings) {}

    EmbeddingSection(Installation installation, List<Engine> engines, int processes) {
        this.installation = installation;
        this.processes = processes;
        this.columns = COLUMNS.stream()
                .filter(column -> engines.contains(column.engine))
                .toList();
    }

    String measure(double length) throws IOException, InterruptedException, MeasurementException {
        Timings<Column> timings =
                new Timings<>(columns, Column::label, column -> column.equals(PEER) ? List.of() : List.of(PEER));
        for (int round = 0; round < processes; round++) {
            for (Column column : columns) {
                System.err.println("embedding " + column.label);
                List<String> nanos = new Processes(installation)
                        .run(process(column, length), "embedding-" + column.way + "-" + column.engine)
                        .lines();
                for (int i = 0; i < column.crossings.size(); i++) {
                    timings.add(column.crossings.get(i).label, column, Double.parseDouble(nanos.get(i)), true);
                }
            }
        }
        return "### Embedding\n\nNanoseconds per context, call or element. In brackets, the time of Truffle with Graal"
                + " over this one.\n\n" + timings.header("Crossing")
                + ALL.stream().map(crossing -> timings.row(crossing.label)).collect(Collectors.joining());
    }

    private ProcessBuilder process(Column column, double length) throws IOException {
        List<String> command =
                new ArrayList<>(List.of(installation.java(column.engine).toString()));
        command.addAll(installation.jvmFlags(column.engine));
        if (column.engine.backend != null) {
            command.add("-Dpraline.on-compile-failure=throw");
        }
        if (column.engine == Engine.GRAAL) {
            command.add("-Dpraline.backend=graal");
        }
        String classPath = installation.classPath(column.engine);
        if (column.way == Way.SDK && !column.engine.isPeer()) {
            command.add("-Dpolyglot.engine.WarnInterpreterOnly=false");
            command.add("--enable-native-access=ALL-UNNAMED");
            command.add("--sun-misc-unsafe-memory-access=allow");
            classPath = installation.withGraalSdk(classPath);
        }
        command.addAll(List.of("-cp", classPath, CrossingTimer.class.getName()));
        command.addAll(List.of(column.way.name(), Double.toString(column.seconds * length)));
        column.crossings.forEach(crossing -> command.add(crossing.name()));
        return new ProcessBuilder(command);
    }
}
