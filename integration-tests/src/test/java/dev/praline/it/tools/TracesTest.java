package dev.praline.it.tools;

import static dev.praline.it.tools.Hot.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.embed.Context;
import dev.praline.it.Jvm;
import dev.praline.tck.Tier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TracesTest {
    @TempDir
    Path folder;

    private String trace(String... options) throws Exception {
        Launch launch = Hot.run(folder, "add.sl", Hot.ADD, options);
        assertEquals("0\n", launch.out(), launch.err());
        return launch.err();
    }

    @Test
    void aDeoptimizationHasItsGuestPosition() throws Exception {
        assertHas(trace("--trace-compilation"), "compiled add", "deoptimized add: overflow at", ", for add.sl:1:29\n");
    }

    @Test
    void inliningNamesTheCalleeTheSiteAndTheReason() throws Exception {
        assertHas(
                trace("--trace-inlining"),
                "inlining in twice:\n[praline]   inlines add at add.sl:2:28: it is no larger");
    }

    @Test
    void specializationsAreNamedBeforeAndAfter() throws Exception {
        assertHas(
                trace("--trace-specialization"),
                "specialized FunctionDispatchNode in twice at add.sl:2:28: none -> direct\n",
                " in add at add.sl:1:29: none -> long\n",
                "specialized AddNode in add at add.sl:1:29: none -> addSmall\n",
                "specialized AddNode in add at add.sl:1:29: addSmall -> none\n",
                "specialized AddNode in add at add.sl:1:29: none -> addOverflowing\n");
    }

    @Test
    void anAssumptionIsNamedWithWhoEndedIt() throws Exception {
        String trace = trace("--trace-assumptions");

        assertHas(trace, "twice assumes:", "  function add is not redefined\n", "an assumption of twice ended: ");
        assertHas(trace.substring(trace.indexOf("an assumption of twice")), "add is not redefined", "  at ", ".sl.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"add | add", "tw* | twice", "a?d, twice | add twice", "~add | twice", "*,~t* | add", "a.d | ''"})
    void theFilterNarrowsTraces(String filter, String functions) throws Exception {
        List<String> compiled = trace("--trace-compilation", "--method-filter=" + filter)
                .lines()
                .map(line -> line.split("[ :]", -1)[2])
                .distinct()
                .sorted()
                .toList();

        assertEquals(functions, String.join(" ", compiled));
    }

    @Test
    void theFilterNarrowsSpecializationsToo() throws Exception {
        String trace = trace("--trace-specialization", "--method-filter=twice");

        assertHas(trace, " in twice at ");
        assertFalse(trace.contains(" in add at "), trace);
    }

    @Test
    void theFlightRecorderGetsEventsAndIsNotLoadedBeforeItStarts() throws Exception {
        Path recording = folder.resolve("run.jfr");
        Path classes = folder.resolve("classes.log");
        new Jvm(Tier.BYTECODE, "-Xlog:class+load:file=\"" + classes + "\"").run(Recorded.class, recording.toString());

        String loaded = Files.readString(classes);
        String before = loaded.substring(0, loaded.indexOf(Recorded.Start.class.getName()));
        assertTrue(before.contains("CompilationEvent$Deoptimized"));
        for (String name : List.of("jdk.jfr", "FlightEvents", "internal.diagnostics", "evaluator.dump")) {
            assertFalse(before.contains(name), name);
        }
        List<RecordedEvent> events = RecordingFile.readAllEvents(recording);
        RecordedEvent compilation = first(events, "dev.praline.Compilation");
        RecordedEvent deoptimization = first(events, "dev.praline.Deoptimization");
        assertEquals("compiled", compilation.getString("outcome"));
        assertTrue(compilation.getDuration().toNanos() > 0);
        assertEquals(compilation.getInt("compilation"), deoptimization.getInt("compilation"));
        assertEquals("Unnamed:1:29", deoptimization.getString("position"));
        assertHas(deoptimization.getClass("node").getName(), "AddNode");
    }

    private static RecordedEvent first(List<RecordedEvent> events, String type) {
        return events.stream()
                .filter(event -> event.getEventType().getName().equals(type))
                .filter(event -> event.getString("function").equals("add"))
                .findFirst()
                .orElseThrow();
    }

    /** Runs a program, and then again with a recording. */
    static final class Recorded {
        public static void main(String[] arguments) throws Exception {
            run();
            Start.record(Path.of(arguments[0]));
        }

        private static void run() {
            Context.Builder builder =
                    Context.newBuilder().option("sync-compilation", "true").option("compile-threshold", "5");
            try (Context context = builder.build()) {
                context.eval("sl", Hot.ADD);
            }
        }

        static final class Start {
            static void record(Path file) throws Exception {
                try (Recording recording = new Recording()) {
                    recording.setToDisk(false);
                    recording.start();
                    run();
                    recording.dump(file);
                }
            }
        }
    }
}
