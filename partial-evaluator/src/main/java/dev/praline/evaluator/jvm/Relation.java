package dev.praline.evaluator.jvm;

import org.objectweb.asm.Opcodes;

/** The six comparisons, in the order of the JVM's conditional jumps. */
public enum Relation {
    EQ,
    NE,
    LT,
    GE,
    GT,
    LE;

    private static final Relation[] ALL = values();

    /** The relation under which a conditional jump is taken. */
    public static Relation ofJump(int opcode) {
        return switch (opcode) {
            case Opcodes.IFNULL, Opcodes.IF_ACMPEQ -> EQ;
            case Opcodes.IFNONNULL, Opcodes.IF_ACMPNE -> NE;
            default -> ALL[(opcode - Opcodes.IFEQ) % ALL.length];
        };
    }

    public boolean holds(long left, long right) {
        return switch (this) {
            case EQ -> left == right;
            case NE -> left != right;
            case LT -> left < right;
            case GE -> left >= right;
            case GT -> left > right;
            case LE -> left <= right;
        };
    }

    public Relation negated() {
        return ALL[ordinal() ^ 1];
    }

    /** The relation that holds with the operands swapped. */
    public Relation mirrored() {
        return switch (this) {
            case EQ, NE -> this;
            case LT -> GT;
            case GE -> LE;
            case GT -> LT;
            case LE -> GE;
        };
    }
}
