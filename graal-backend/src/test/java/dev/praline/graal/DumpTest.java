package dev.praline.graal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.frame.VirtualFrame;
import dev.praline.internal.runtime.Engine;
import dev.praline.internal.runtime.Target;
import dev.praline.nodes.ExplodeLoop;
import dev.praline.nodes.RootNode;
import dev.praline.options.OptionValues;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jdk.graal.compiler.graphio.parsing.BinaryReader;
import jdk.graal.compiler.graphio.parsing.ModelBuilder;
import jdk.graal.compiler.graphio.parsing.StreamSource;
import jdk.graal.compiler.graphio.parsing.model.GraphDocument;
import jdk.graal.compiler.graphio.parsing.model.Group;
import jdk.graal.compiler.graphio.parsing.model.InputGraph;
import jdk.graal.compiler.graphio.parsing.model.InputNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reads dumps with Graal's reader, which is the Ideal Graph Visualizer's. */
class DumpTest {
    @TempDir
    Path folder;

    private static final class Sum extends RootNode {
        Sum() {
            super(null);
        }

        @Override
        public Object execute(VirtualFrame frame) {
            long sum = 0;
            for (long i = (Long) frame.getArguments()[0]; i > 0; i--) {
                sum = Math.addExact(sum, i * 77);
            }
            return sum;
        }

        @Override
        public String getName() {
            return "s\u00fcm %s";
        }
    }

    private static final class Unrolled extends RootNode {
        Unrolled() {
            super(null);
        }

        @Override
        @ExplodeLoop
        public Object execute(VirtualFrame frame) {
            long hash = (Long) frame.getArguments()[0];
            for (int i = 1; i <= 1500; i++) {
                hash = hash * 31 ^ i;
            }
            return hash;
        }
    }

    @Test
    void everyStageReadsBackWithItsBlocksEdgesAndProperties() throws IOException {
        compile(new Sum(), "graal", "*");

        Group ours = read("0001-s-m-s.bgv");
        assertEquals("1: s\u00fcm %s", ours.getName());
        List<String> stages = Files.readAllLines(folder.resolve("0001-s-m-s.txt")).stream()
                .filter(line -> line.startsWith("== "))
                .map(line -> line.substring(3, line.indexOf(':')))
                .toList();
        assertEquals(
                stages, ours.getGraphs().stream().map(InputGraph::getFormat).toList());
        for (InputGraph graph : ours.getGraphs()) {
            assertEquals(graph.getProperties().get("blocks"), graph.getBlocks().size());
            assertEquals(
                    graph.getNodeCount(),
                    graph.getBlocks().stream()
                            .mapToInt(block -> block.getNodes().size())
                            .sum());
            graph.getEdges().forEach(edge -> assertTrue(graph.getNodeIds().contains(edge.getFrom()), edge::toString));
        }
        InputGraph last = ours.getLastGraph();
        InputNode product = named(last, "LMUL").findFirst().orElseThrow();
        assertEquals(List.of("77L", "Phi"), inputsOf(last, product).sorted().toList());
        assertTrue(product.getProperties().get("java", String.class).contains("Sum.execute:"));
        assertEquals(
                2, inputsOf(last, named(last, "Phi").findFirst().orElseThrow()).count());

        Group graals = read("0001-s-m-s.graal.bgv");
        assertTrue(
                graals.getGraphs().stream().anyMatch(graph -> graph.getFormat().equals("After translation")));
        assertTrue(graals.getGraphs().stream().anyMatch(graph -> graph.getName().contains("Lowering")));
        assertTrue(graals.getLastGraph().getBlocks().size() > 2);
        String bytes = Files.readString(folder.resolve("0001-s-m-s.graal.bgv"), StandardCharsets.ISO_8859_1);
        assertFalse(bytes.contains("--add-modules"), "The command line is no part of a dump");
    }

    @Test
    void aGraphWithMoreStringsThanThePoolHoldsReadsBack() throws IOException {
        compile(new Unrolled(), "bytecode", "*");

        InputGraph last = read("0001-Unrolled.bgv").getLastGraph();
        assertEquals(1500, named(last, "LXOR").count());
        named(last, "LXOR").forEach(node -> {
            String text = node.getProperties().get("text", String.class);
            assertTrue(text.startsWith("v" + node.getId() + " = LXOR"), text);
        });
    }

    @Test
    void graalWritesNothingForACompilationThatIsNotDumped() throws IOException {
        compile(new Sum(), "graal", "another");

        assertFalse(Files.exists(Path.of("graal_dumps")));
        try (Stream<Path> files = Files.list(folder)) {
            assertEquals(List.of(), files.toList());
        }
    }

    private void compile(RootNode root, String backend, String filter) {
        OptionValues options = OptionValues.defaults()
                .with("backend", backend)
                .with("sync-compilation", "true")
                .with("on-compile-failure", "throw")
                .with("method-filter", filter)
                .with("dump", folder.toString());
        Target target = new Target(root, new Engine(options, System.err));
        Object interpreted = target.call(5L);
        target.compile();
        assertEquals(interpreted, target.call(5L));
    }

    private Group read(String file) throws IOException {
        ModelBuilder strict = new ModelBuilder(new GraphDocument(), null) {
            @Override
            public void reportLoadingError(String message, List<String> parents) {
                throw new AssertionError(message + " in " + parents);
            }
        };
        try (InputStream in = new BufferedInputStream(Files.newInputStream(folder.resolve(file)))) {
            GraphDocument document = new BinaryReader(new StreamSource(in), strict).parse();
            assertEquals(1, document.getElements().size());
            return (Group) document.getElements().get(0);
        }
    }

    private static Stream<InputNode> named(InputGraph graph, String name) {
        return graph.getNodes().stream()
                .filter(node -> name.equals(node.getProperties().get("name")));
    }

    private static Stream<Object> inputsOf(InputGraph graph, InputNode node) {
        return graph.getEdges().stream()
                .filter(edge -> edge.getTo() == node.getId() && edge.getType().equals("Value"))
                .map(edge -> graph.getNode(edge.getFrom()).getProperties().get("name"));
    }
}
