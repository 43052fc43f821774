package dev.praline.evaluator.graph;

import java.util.List;

/** How a block ends. */
public sealed interface Terminator {
    /** The values that it uses. Only graph passes change the array. */
    Value[] inputs();

    default List<Block> successors() {
        return List.of();
    }

    /** The inputs are the values of the target's phis. */
    record Jump(Block target, Value[] inputs) implements Terminator {
        @Override
        public List<Block> successors() {
            return List.of(target);
        }
    }

    /** The input is a condition, and the probability is that of its being true. */
    record Branch(Value[] inputs, Block ifTrue, Block ifFalse, double probability) implements Terminator {
        @Override
        public List<Block> successors() {
            return List.of(ifTrue, ifFalse);
        }
    }

    /** The input is an int. Keys ascend; there is a distinct successor for each, and a last one for all other ints. */
    record Switch(Value[] inputs, int[] keys, List<Block> successors) implements Terminator {}

    /**
     * The block's last instruction is a call. If it throws an instance of the class, the handler follows, where the
     * call's value is not defined. Any other exception leaves the unit, as does that of a call with no catch.
     */
    record Catch(Class<?> type, Block normal, Block handler) implements Terminator {
        @Override
        public Value[] inputs() {
            return new Value[0];
        }

        @Override
        public List<Block> successors() {
            return List.of(normal, handler);
        }
    }

    /** The input is the result, of the kind that the graph's port returns. */
    record Return(Value[] inputs) implements Terminator {}

    /** The input is an exception, which leaves the unit. */
    record Throw(Value[] inputs) implements Terminator {}

    /** Takes the exit. */
    record Deoptimize(Exit exit, FrameState state) implements Terminator {
        @Override
        public Value[] inputs() {
            return new Value[0];
        }
    }
}
