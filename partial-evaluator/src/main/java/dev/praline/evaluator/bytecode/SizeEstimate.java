package dev.praline.evaluator.bytecode;

import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Terminator;

/** The bytes that code typically takes in a piece of a split unit, its share of the exits included. */
final class SizeEstimate {
    private static final int OPERAND = 2;
    private static final int OPERATION = 3;
    private static final int CALL = 7;
    private static final int EXIT = 6;
    private static final int STATE = 14;
    private static final int MOVE = 5;
    private static final int CASE = 12;

    private SizeEstimate() {}

    static int of(Instruction instruction, boolean newState) {
        int bytes = OPERAND * instruction.inputs.length
                + (instruction.operation instanceof Operation.Call ? CALL : OPERATION);
        return bytes + (instruction.operation instanceof Operation.Check ? EXIT : 0) + (newState ? STATE : 0);
    }

    static int of(Terminator terminator) {
        if (Operands.isTableDriven(terminator)) {
            return CALL + CASE;
        } else if (terminator instanceof Terminator.Switch choice) {
            return CASE * choice.successors().size();
        } else if (terminator instanceof Terminator.Deoptimize) {
            return EXIT + STATE;
        }
        return OPERATION + MOVE * terminator.inputs().length;
    }
}
