package dev.praline.evaluator.bytecode;

import dev.praline.evaluator.graph.FrameState;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Terminator;
import dev.praline.evaluator.graph.Value;
import org.jspecify.annotations.Nullable;

/** What the code for an instruction or a terminator reads, which is not always its inputs. */
final class Operands {
    private static final int MAX_MOVES = 48;
    private static final int MAX_CASES = 160;

    private Operands() {}

    static Value[] of(Instruction instruction) {
        return instruction.operation instanceof Operation.Guard ? tested(instruction.inputs[0]) : instruction.inputs;
    }

    static Value[] of(Terminator terminator) {
        return terminator instanceof Terminator.Branch ? tested(terminator.inputs()[0]) : terminator.inputs();
    }

    private static Value[] tested(Value condition) {
        return condition instanceof Instruction test && isTest(test) ? test.inputs : new Value[] {condition};
    }

    /** Whether the instruction is a condition that each guard and branch on it repeats, as part of its own jump. */
    static boolean isTest(Instruction instruction) {
        return instruction.operation instanceof Operation.Compare
                || instruction.operation instanceof Operation.InstanceOf;
    }

    static @Nullable FrameState resumedState(Instruction instruction) {
        return instruction.operation instanceof Operation.Check ? instruction.state : null;
    }

    /** Whether a jump or a switch is so wide that a split unit carries it out from a table, and not with code. */
    static boolean isTableDriven(Terminator terminator) {
        return terminator instanceof Terminator.Switch choice
                ? choice.keys().length > MAX_CASES
                : terminator.inputs().length > MAX_MOVES;
    }
}
