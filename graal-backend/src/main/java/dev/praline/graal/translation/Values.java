package dev.praline.graal.translation;

import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Graph;
import dev.praline.evaluator.graph.Loop;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import jdk.graal.compiler.nodes.AbstractMergeNode;
import jdk.graal.compiler.nodes.LoopExitNode;
import jdk.graal.compiler.nodes.NodeView;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.ValuePhiNode;
import jdk.graal.compiler.nodes.ValueProxyNode;
import org.jspecify.annotations.Nullable;

/**
 * The node of each value. Outside the loop that defines it, Graal wants a value to come through a proxy at each exit,
 * and through a phi where such paths meet. Those are made when a use asks for them.
 */
final class Values {
    private record LoopExit(Loop loop, LoopExitNode node) {}

    private record Use(Variable variable, Block block) {}

    private final Nodes nodes;
    private final @Nullable ValueNode[] definitions;
    private final @Nullable Loop[] homes;
    private final Map<Block, List<LoopExit>> exits = new HashMap<>();
    private final Map<Block, AbstractMergeNode> merges = new HashMap<>();
    private final Map<Use, ValueNode> outsideLoops = new HashMap<>();
    private Block current;

    Values(Graph graph, Nodes nodes) {
        this.nodes = nodes;
        this.definitions = new ValueNode[graph.variableCount()];
        this.homes = new Loop[graph.variableCount()];
        this.current = graph.entry();
    }

    Block block() {
        return current;
    }

    void enter(Block block) {
        current = block;
    }

    /** Notes that the current block starts with the merge, whose ends are in the order of its predecessors. */
    void merged(AbstractMergeNode merge) {
        merges.put(current, merge);
    }

    /** Notes that the current block starts by leaving the loop, after any inner ones. */
    void left(Loop loop, LoopExitNode node) {
        exits.computeIfAbsent(current, block -> new ArrayList<>()).add(new LoopExit(loop, node));
    }

    void define(Variable variable, ValueNode node) {
        definitions[variable.id] = node;
        homes[variable.id] = current.loop();
    }

    /** The node for a constant or a variable, at the current place. */
    ValueNode of(Value value) {
        return value instanceof Variable variable ? in(current, variable) : nodes.constant((Constant) value);
    }

    private ValueNode in(Block block, Variable variable) {
        ValueNode definition = definitions[variable.id];
        if (definition == null) {
            throw new IllegalStateException(variable + " is used in " + block + " before it is defined");
        }
        Loop home = homes[variable.id];
        Loop shared = innermostAround(block, home);
        if (shared == home || definition.isConstant()) {
            return definition;
        }
        // Go up to where control leaves the last of the variable's loops, or where paths that left it meet.
        Block boundary = block;
        for (Block above = block.dominator();
                above != null && innermostAround(above, home) == shared;
                above = above.dominator()) {
            boundary = above;
        }
        return boundary.predecessors().size() == 1 ? proxy(boundary, variable) : phi(boundary, variable);
    }

    /** Of a loop and those around it, the innermost that contains the block. */
    private static @Nullable Loop innermostAround(Block block, @Nullable Loop start) {
        Loop loop = start;
        while (loop != null && !loop.contains(block)) {
            loop = loop.parent();
        }
        return loop;
    }

    private ValueNode proxy(Block block, Variable variable) {
        ValueNode node = in(block.predecessors().get(0), variable);
        Block home = Objects.requireNonNull(homes[variable.id]).header();
        for (LoopExit exit : exits.getOrDefault(block, List.of())) {
            if (exit.loop.contains(home)) {
                node = nodes.add(new ValueProxyNode(node, exit.node));
            }
        }
        return node;
    }

    private ValueNode phi(Block block, Variable variable) {
        Use use = new Use(variable, block);
        ValueNode known = outsideLoops.get(use);
        if (known == null) {
            ValueNode[] inputs = new ValueNode[block.predecessors().size()];
            Arrays.setAll(inputs, i -> in(block.predecessors().get(i), variable));
            known = nodes.graph.addWithoutUnique(
                    new ValuePhiNode(inputs[0].stamp(NodeView.DEFAULT), merges.get(block), inputs));
            outsideLoops.put(use, known);
        }
        return known;
    }
}
