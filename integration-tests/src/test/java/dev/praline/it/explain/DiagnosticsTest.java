package dev.praline.it.explain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.CompilerAsserts;
import dev.praline.CompilerDirectives;
import dev.praline.dsl.Cached;
import dev.praline.dsl.Specialization;
import dev.praline.evaluator.EvaluatingCompiler;
import dev.praline.frame.VirtualFrame;
import dev.praline.internal.runtime.Target;
import dev.praline.nodes.Node;
import dev.praline.nodes.RootNode;
import dev.praline.source.Source;
import dev.praline.source.SourceSection;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the options print and save for nodes that no example language has. */
class DiagnosticsTest {
    @TempDir
    Path folder;

    static class Named extends RootNode {
        private final String name;

        Named(String name) {
            super(null);
            this.name = name;
        }

        @Override
        public Object execute(VirtualFrame frame) {
            return 1L;
        }

        @Override
        public String getName() {
            return name;
        }

        @Override
        public SourceSection getSourceSection() {
            return Source.newBuilder("none", "its source\nother code", "a.x")
                    .build()
                    .createSection(1);
        }
    }

    static final class Uncompilable extends Named {
        Uncompilable(String name) {
            super(name);
        }

        @Override
        public Object execute(VirtualFrame frame) {
            CompilerAsserts.neverPartOfCompilation("planted");
            return 1L;
        }
    }

    abstract static class Cache extends Node {
        abstract long execute(long key);

        @Specialization(guards = "key == known", limit = "2")
        long cached(long key, @Cached("key") long known) {
            return known;
        }

        @Specialization(replaces = "cached")
        long generic(long key) {
            return key;
        }
    }

    private static void assertHas(String text, String part) {
        assertTrue(text.contains(part), text);
    }

    @Test
    void explainPrintsTheLineAndTheFixOfAMistake() throws IOException {
        List<String> source = Files.readAllLines(Path.of("src/test/java/dev/praline/it/explain/Mistakes.java"));
        int line = source.stream()
                        .map(text -> text.endsWith("// NoChild"))
                        .toList()
                        .indexOf(true)
                + 1;

        String log = Bench.log(Map.of("explain", ""), new Mistakes.Root(new Mistakes.NoChild()));

        List<String> finding = log.lines()
                .dropWhile(text -> !text.startsWith("unknown receiver"))
                .limit(4)
                .toList();
        assertHas(finding.get(1), "NoChild.execute(Mistakes.java:" + line + ")");
        assertHas(finding.get(2), "why: field `next` is neither final nor @Child");
        assertTrue(finding.get(3).matches("    fix: .*@Child.*"), log);
    }

    @Test
    void explainSaysWhenNothingIsLeft() {
        assertHas(Bench.log(Map.of("explain", "", "max-call-depth", "0"), new Named("f")), "No allocation, box, call");
    }

    @Test
    void explainCountsExitsThatKeepTheCode() {
        RootNode leaving = new Named("leaving") {
            @Override
            public Object execute(VirtualFrame frame) {
                CompilerDirectives.transferToInterpreter();
                return 1L;
            }
        };

        assertHas(
                Bench.log(Map.of("explain", ""), leaving),
                "It left its code for the interpreter 200 times, each time because of Named at a.x:1:1");
    }

    @Test
    void explainSaysThatACompilationFailed() {
        assertHas(Bench.log(Map.of("explain", "f"), new Uncompilable("f")), "It failed to compile. Bailout: planted");
    }

    @Test
    void aTraceCountsTheInstancesOfAnInlineCache() {
        RootNode root = new Named("f") {
            @Child
            Cache cache = DiagnosticsTestFactory.CacheNodeGen.create();

            @Override
            public Object execute(VirtualFrame frame) {
                return cache.execute(1) + cache.execute(2) + cache.execute(3);
            }
        };

        assertEquals(
                Stream.of("none -> cached", "cached -> cached x2", "cached x2 -> generic")
                        .map(change -> "[praline] specialized Cache in f at a.x:1:1: " + change)
                        .toList(),
                Bench.log(Map.of("trace-specialization", "true"), root).lines().toList());
    }

    @Test
    void aGuestsNameIsHarmlessInAFileName() throws IOException {
        Bench.log(
                Map.of("dump", folder.resolve("dumps").toString()),
                new Named("../../up:\\ -rf\n$(x)"),
                new Named("\u00e9\u0000"),
                new Named("n".repeat(1000)));

        try (Stream<Path> files = Files.walk(folder)) {
            assertEquals(
                    List.of("0001-up-rf-x.txt", "0002-function.txt", "0003-" + "n".repeat(60) + ".txt"),
                    files.map(file -> folder.resolve("dumps").relativize(file).toString())
                            .filter(name -> name.endsWith(".txt"))
                            .sorted()
                            .toList());
        }
    }

    @Test
    void failuresGoIntoOneArchiveThatTellsNothingOfTheUser() throws IOException {
        RootNode[] roots =
                Stream.generate(() -> new Uncompilable("../f")).limit(12).toArray(RootNode[]::new);
        String log = Bench.log(Map.of("on-compile-failure", "diagnose", "dump", folder.toString()), roots);

        List<Path> archives;
        try (Stream<Path> files = Files.list(folder)) {
            archives = files.filter(file -> file.toString().endsWith(".zip")).toList();
        }
        assertEquals(1, archives.size(), log);
        assertHas(log, "Saved what a bug report needs in " + archives.get(0));
        Map<String, String> entries = read(archives.get(0));
        assertEquals(
                List.of(
                        "events.txt",
                        "graphs.bgv",
                        "graphs.txt",
                        "source.txt",
                        "stack-trace.txt",
                        "summary.txt",
                        "tree.txt"),
                entries.keySet().stream()
                        .filter(name -> name.startsWith("failure-1/"))
                        .map(name -> name.substring(10))
                        .toList());
        assertEquals(10 * 7, entries.size());
        assertHas(entries.get("failure-10/summary.txt"), "reason: Bailout: planted");
        assertHas(entries.get("failure-1/summary.txt"), "--compile-threshold=2");
        assertEquals("its source\n", entries.get("failure-1/source.txt"));
        for (String secret : List.of(folder.toString(), System.getProperty("user.dir"), System.getenv("PATH"))) {
            assertFalse(entries.toString().contains(secret), secret);
        }
    }

    @Test
    void aFailureAfterEvaluationIsSavedWithItsGraphs() throws IOException {
        RootNode root = new Named("f");
        RootNode saboteur = new Named("saboteur") {
            @Override
            public Object execute(VirtualFrame frame) {
                if (CompilerDirectives.inInterpreter()) {
                    ((EvaluatingCompiler) ((Target) getCallTarget()).engine().compiler())
                            .observeGraphs((unit, graph) -> {
                                if (unit.target().getRootNode() == root) {
                                    throw new IllegalStateException("planted");
                                }
                            });
                }
                return 1L;
            }
        };

        String log = Bench.log(Map.of("on-compile-failure", "diagnose", "dump", folder.toString()), saboteur, root);

        Map<String, String> entries = read(Path.of(log.replaceAll("(?s).* needs in (.*\\.zip).*", "$1")));
        assertHas(entries.get("failure-1/graphs.txt"), "== After removing dead code");
        assertHas(entries.get("failure-1/stack-trace.txt"), "EvaluatingCompiler.compile");
    }

    private static Map<String, String> read(Path archive) throws IOException {
        Map<String, String> entries = new TreeMap<>();
        try (ZipFile zip = new ZipFile(archive.toFile())) {
            for (ZipEntry entry : zip.stream().toList()) {
                entries.put(
                        entry.getName(), new String(zip.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8));
            }
        }
        return entries;
    }
}
