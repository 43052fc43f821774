package dev.praline.evaluator.optimize;

import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.Exit;
import dev.praline.evaluator.graph.Graph;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Stamp;
import dev.praline.evaluator.graph.Terminator;
import dev.praline.evaluator.graph.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns each branch with a side that does nothing but deoptimize into a guard. */
final class Guards {
    private Guards() {}

    static void introduce(Graph graph) {
        List<Block> blocks = graph.blocks();
        // Backwards, so that a block has seen what became of its successors.
        for (int i = blocks.size() - 1; i >= 0; i--) {
            Block block = blocks.get(i);
            if (block.terminator() instanceof Terminator.Branch branch) {
                Exit ifFalse = onlyExit(branch.ifFalse());
                Exit exit = ifFalse != null ? ifFalse : onlyExit(branch.ifTrue());
                if (exit != null) {
                    Block next = ifFalse != null ? branch.ifTrue() : branch.ifFalse();
                    Instruction guard = graph.newInstruction(
                            new Operation.Guard(ifFalse != null, exit), Stamp.VOID, branch.inputs());
                    guard.state = next.state;
                    block.instructions.add(guard);
                    block.end(new Terminator.Jump(next, new Value[0]));
                }
            }
        }
        graph.analyze();
    }

    /** The exit that every path from the block takes with nothing done before it that the interpreter would not redo. */
    private static @Nullable Exit onlyExit(Block first) {
        Block block = first;
        while (isSilent(block)) {
            if (block.terminator() instanceof Terminator.Deoptimize deoptimize) {
                return deoptimize.exit();
            } else if (!(block.terminator() instanceof Terminator.Jump jump)
                    || jump.target().isLoopHeader()) {
                return null;
            } else {
                block = jump.target();
            }
        }
        return null;
    }

    private static boolean isSilent(Block block) {
        for (Instruction instruction : block.instructions) {
            if (instruction.state != null) {
                return false;
            }
        }
        return true;
    }
}
