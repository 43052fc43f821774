package dev.praline.nodes.standard;

/**
 * The bits of {@link ExpressionNode#leaf}. A local variable has the {@link Kinds} that it has seen, and above them its
 * slot. A constant has one of the values here. Any other node has none.
 */
final class Leaves {
    static final int KINDS = 15;
    static final int CONSTANT = 16;
    static final int LONG_CONSTANT = CONSTANT | 32;
    static final int DOUBLE_CONSTANT = CONSTANT | 64;
    static final int SLOT_SHIFT = 7;

    private Leaves() {}
}
