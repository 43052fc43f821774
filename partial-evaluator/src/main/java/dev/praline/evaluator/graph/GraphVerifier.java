package dev.praline.evaluator.graph;

import dev.praline.evaluator.jvm.Kind;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks the invariants of this package. Compilations run it when assertions are enabled, as in all tests. */
public final class GraphVerifier {
    private final Graph graph;
    private final @Nullable Block[] definitions;

    /** The dominator tree, numbered so that a block's descendants lie between its two numbers. */
    private final int[] first;

    private final int[] size;

    private GraphVerifier(Graph graph) {
        this.graph = graph;
        definitions = new Block[graph.variableCount()];
        List<Block> blocks = graph.blocks();
        first = new int[blocks.size()];
        size = new int[blocks.size()];
        Arrays.fill(size, 1);
        for (int i = blocks.size() - 1; i > 0; i--) {
            size[dominatorIndex(blocks.get(i))] += size[i];
        }
        int[] free = new int[blocks.size()];
        free[0] = 1;
        for (int i = 1; i < blocks.size(); i++) {
            int parent = dominatorIndex(blocks.get(i));
            first[i] = free[parent];
            free[parent] += size[i];
            free[i] = first[i] + 1;
        }
    }

    /** Returns true, for use in an {@code assert}, or throws an {@link AssertionError} that shows the graph. */
    public static boolean verify(Graph graph) {
        GraphVerifier verifier = new GraphVerifier(graph);
        for (Parameter parameter : graph.parameters()) {
            verifier.define(parameter, graph.entry());
        }
        for (Block block : graph.blocks()) {
            verifier.verify(block);
        }
        return true;
    }

    private static int dominatorIndex(Block block) {
        return Objects.requireNonNull(block.dominator()).index();
    }

    private void verify(Block block) {
        for (Phi phi : block.phis) {
            define(phi, block);
        }
        useState(block.state, block);
        for (Instruction instruction : block.instructions) {
            use(instruction.inputs, block);
            if (instruction.operation instanceof Operation.Check) {
                require(instruction.state != null, "a check has no state", block);
                useState(instruction.state, block);
                define(instruction, block);
            } else {
                define(instruction, block);
                useState(instruction.state, block);
                useState(instruction.stateDuring, block);
            }
        }
        use(block.terminator().inputs(), block);
        verifyTerminator(block);
    }

    private void verifyTerminator(Block block) {
        Terminator terminator = block.terminator();
        if (terminator instanceof Terminator.Jump jump) {
            List<Phi> phis = jump.target().phis;
            require(phis.size() == jump.inputs().length, "a jump does not fill the phis", block);
            for (int i = 0; i < phis.size(); i++) {
                require(phis.get(i).kind() == jump.inputs()[i].kind(), "a phi gets the wrong kind", block);
            }
            require(jump.target().index() > block.index() || dominates(jump.target(), block), "irreducible", block);
            return;
        }
        for (Block successor : terminator.successors()) {
            require(successor.predecessors().size() == 1 && successor.phis.isEmpty(), "a critical edge", block);
        }
        if (terminator instanceof Terminator.Catch edge) {
            Operation last = block.instructions.get(block.instructions.size() - 1).operation;
            Operation caught = edge.handler().instructions.get(0).operation;
            require(
                    last instanceof Operation.Call && caught instanceof Operation.CaughtException,
                    "a bad catch",
                    block);
        } else if (terminator instanceof Terminator.Deoptimize deoptimize) {
            useState(deoptimize.state(), block);
        } else if (terminator instanceof Terminator.Return) {
            Kind expected = Kind.of(graph.port().type().returnType());
            require(terminator.inputs()[0].kind() == expected, "a result of the wrong kind", block);
        }
    }

    private void define(Variable variable, Block block) {
        require(definitions[variable.id] == null, "a variable is defined twice", block);
        definitions[variable.id] = block;
    }

    private void use(Value[] values, Block block) {
        for (Value value : values) {
            require(!(value instanceof Virtual || value instanceof Boxed), "an input is virtual", block);
            if (value instanceof Variable variable) {
                Block definition = definitions[variable.id];
                if (definition == null || !dominates(definition, block)) {
                    throw failure(variable + " is not defined on every path to its use", block);
                }
            }
        }
    }

    private void useState(@Nullable FrameState state, Block block) {
        if (state == null) {
            return;
        }
        use(state.variables().toArray(new Value[0]), block);
        require(state.objects.keySet().containsAll(state.top.virtuals()), "a frame's object has no contents", block);
        for (Contents contents : state.objects.values()) {
            for (Value value : contents.values()) {
                require(!(value instanceof Virtual) || state.objects.containsKey(value), "an object is lost", block);
            }
        }
    }

    private boolean dominates(Block above, Block below) {
        int offset = first[below.index()] - first[above.index()];
        return offset >= 0 && offset < size[above.index()];
    }

    private void require(boolean condition, String fault, Block block) {
        if (!condition) {
            throw failure(fault, block);
        }
    }

    private AssertionError failure(String fault, Block block) {
        return new AssertionError(fault + " in " + block + " of " + graph);
    }
}
