package dev.praline.evaluator.dump;

import dev.praline.evaluator.evaluate.Origins;
import dev.praline.evaluator.evaluate.Place;
import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.FrameState;
import dev.praline.evaluator.graph.Graph;
import dev.praline.evaluator.graph.GraphPrinter;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Parameter;
import dev.praline.evaluator.graph.Phi;
import dev.praline.evaluator.graph.Terminator;
import dev.praline.evaluator.graph.Value;
import dev.praline.nodes.Node;
import dev.praline.source.SourceSection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A graph as the visualizer draws one: nodes with inputs, chained by control flow, and grouped into blocks. A variable's
 * node has the variable's number, so that the visualizer can follow it from stage to stage, and so can a reader of the
 * text. The property {@code category} has the values that the visualizer's filters know.
 */
final class Diagram {
    private static final int JAVA_FRAMES = 6;

    /** A node, with its edges as the numbers of other nodes. */
    static final class Vertex {
        final int id;
        final String type;
        final Map<String, Object> properties = new LinkedHashMap<>();
        final List<Integer> values = new ArrayList<>();
        final List<Integer> states = new ArrayList<>();
        final List<Integer> associations = new ArrayList<>();
        final List<Integer> successors = new ArrayList<>();
        boolean hasPredecessor;

        private Vertex(int id, String type) {
            this.id = id;
            this.type = type;
        }
    }

    /** A block, with the numbers of its nodes and of the blocks after it. */
    record Region(int id, List<Integer> nodes, List<Integer> successors) {}

    private final Graph graph;
    private final Origins origins;
    private final List<Vertex> nodes = new ArrayList<>();
    private final List<Region> blocks = new ArrayList<>();

    /** The nodes of values and states. */
    private final Map<Object, Vertex> defined = new HashMap<>();

    private int nextId;

    private Diagram(Graph graph, Origins origins) {
        this.graph = graph;
        this.origins = origins;
        this.nextId = graph.variableCount() + graph.blocks().size();
    }

    static Diagram of(Graph graph, Origins origins) {
        Diagram diagram = new Diagram(graph, origins);
        graph.blocks().forEach(diagram::define);
        graph.blocks().forEach(diagram::connect);
        return diagram;
    }

    List<Vertex> nodes() {
        return nodes;
    }

    List<Region> blocks() {
        return blocks;
    }

    private void define(Block block) {
        List<Integer> successors =
                block.terminator().successors().stream().map(Block::index).toList();
        blocks.add(new Region(block.index(), new ArrayList<>(), successors));
        if (block == graph.entry()) {
            for (Parameter parameter : graph.parameters()) {
                define(parameter, add(block, parameter.id, "Parameter", "Parameter", "floating"));
            }
        }
        for (Phi phi : block.phis) {
            define(phi, add(block, phi.id, "Phi", "Phi", "phi")).associations.add(startOf(block));
        }
        for (Instruction instruction : block.instructions) {
            String type = instruction.operation.getClass().getSimpleName();
            Vertex node = add(block, instruction.id, type, GraphPrinter.name(instruction.operation), "fixed");
            define(instruction, node).properties.put("text", GraphPrinter.line(instruction));
            describeOrigin(origins.stackOf(instruction), node);
        }
    }

    private Vertex define(Value value, Vertex node) {
        node.properties.put("stamp", value.stamp());
        defined.put(value, node);
        return node;
    }

    private static void describeOrigin(List<Place> stack, Vertex vertex) {
        if (stack.isEmpty()) {
            return;
        }
        vertex.properties.put(
                "java",
                stack.stream()
                        .limit(JAVA_FRAMES)
                        .map(place -> place.code().describe(place.index()))
                        .collect(Collectors.joining("\n")));
        if (stack.get(0).node() instanceof Node node) {
            vertex.properties.put("guestNode", node.getClass().getName());
            SourceSection section = node.getEncapsulatingSourceSection();
            if (section != null) {
                vertex.properties.put("guestPosition", section);
            }
        }
    }

    private void connect(Block block) {
        boolean merges = block.predecessors().size() > 1;
        String type = block.isLoopHeader() ? "LoopBegin" : merges ? "Merge" : block.index() == 0 ? "Start" : "Begin";
        Vertex last = add(block, startOf(block), type, type + " " + block, merges ? "merge" : "begin");
        last.hasPredecessor = block.index() != 0;
        addState(block, last, block.state);
        for (Instruction instruction : block.instructions) {
            last = follow(block, last, nodeOf(block, instruction), instruction.inputs);
            addState(block, last, instruction.state);
            addState(block, last, instruction.stateDuring);
        }

        Terminator end = block.terminator();
        int ways = end.successors().size();
        String category = ways == 0 ? "controlSink" : ways == 1 ? "end" : "controlSplit";
        String name = end.getClass().getSimpleName();
        boolean jumps = end instanceof Terminator.Jump;
        Vertex node =
                follow(block, last, add(block, nextId++, name, name, category), jumps ? new Value[0] : end.inputs());
        node.properties.put("text", GraphPrinter.line(end));
        end.successors().forEach(successor -> node.successors.add(startOf(successor)));
        if (end instanceof Terminator.Jump jump) {
            for (int i = 0; i < jump.inputs().length; i++) {
                nodeOf(block, jump.target().phis.get(i)).values.add(nodeOf(block, jump.inputs()[i]).id);
            }
        } else if (end instanceof Terminator.Branch branch) {
            node.properties.put("trueSuccessorProbability", branch.probability());
        } else if (end instanceof Terminator.Deoptimize deoptimize) {
            addState(block, node, deoptimize.state());
        }
    }

    private Vertex follow(Block block, Vertex previous, Vertex node, Value[] inputs) {
        previous.successors.add(node.id);
        node.hasPredecessor = true;
        for (Value input : inputs) {
            node.values.add(nodeOf(block, input).id);
        }
        return node;
    }

    /** What is no variable has its node in the first block that uses it. */
    private Vertex nodeOf(Block user, Value value) {
        Vertex known = defined.get(value);
        return known != null
                ? known
                : define(value, add(user, nextId++, value.getClass().getSimpleName(), value.toString(), "floating"));
    }

    private void addState(Block block, Vertex user, @Nullable FrameState state) {
        if (state == null) {
            return;
        }
        Vertex node = defined.get(state);
        if (node == null) {
            node = add(block, nextId++, "FrameState", "@" + state, "state");
            node.properties.put("mode", state.mode);
            node.properties.put("virtualObjects", state.objects.size());
            defined.put(state, node);
            for (Value variable : state.variables()) {
                node.values.add(nodeOf(block, variable).id);
            }
        }
        user.states.add(node.id);
    }

    private Vertex add(Block block, int id, String type, String label, String category) {
        Vertex node = new Vertex(id, type);
        node.properties.put("label", label);
        node.properties.put("category", category);
        node.properties.put("relativeFrequency", block.frequency());
        nodes.add(node);
        blocks.get(block.index()).nodes().add(id);
        return node;
    }

    private int startOf(Block block) {
        return graph.variableCount() + block.index();
    }
}
