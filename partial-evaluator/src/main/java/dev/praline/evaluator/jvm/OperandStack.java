package dev.praline.evaluator.jvm;

import org.objectweb.asm.Opcodes;

/** The meaning of the instructions that only rearrange the stack, for any kind of slot. */
public final class OperandStack {
    private static final int[][] PUSHED = {
        {}, {}, {0, 0}, {1, 0, 1}, {2, 0, 1, 2}, {0, 1, 0, 1}, {1, 2, 0, 1, 2}, {2, 3, 0, 1, 2, 3}, {1, 0}
    };
    private static final int[] POPPED = {1, 2, 1, 2, 3, 2, 3, 4, 2};

    private OperandStack() {}

    public static boolean rearranges(int opcode) {
        return opcode >= Opcodes.POP && opcode <= Opcodes.SWAP;
    }

    /** How many slots the instruction takes off the stack. */
    public static int popped(int opcode) {
        return POPPED[opcode - Opcodes.POP];
    }

    /** Which of those it pushes, deepest first, where 0 is the deepest that it took. Do not change the array. */
    public static int[] pushed(int opcode) {
        return PUSHED[opcode - Opcodes.POP];
    }
}
