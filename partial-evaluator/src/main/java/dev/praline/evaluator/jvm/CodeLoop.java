package dev.praline.evaluator.jvm;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A loop of a method. Its blocks are those of the natural loop, and those written between them that only it reaches,
 * such as one that ends in {@code return}.
 */
public final class CodeLoop {
    public final CodeBlock header;

    /** By block order. */
    final BitSet blocks = new BitSet();

    @Nullable
    CodeLoop parent;

    @Nullable
    CodeBlock test;

    CodeLoop(CodeBlock header) {
        this.header = header;
    }

    public boolean contains(CodeBlock block) {
        return blocks.get(block.order);
    }

    /** For a set of blocks by order. */
    public boolean containsAnyOf(BitSet orders) {
        return blocks.intersects(orders);
    }

    public void removeBlocksFrom(BitSet orders) {
        orders.andNot(blocks);
    }

    /** The first block that can leave the loop, which holds its condition; the header if there is none. */
    public CodeBlock test() {
        return test == null ? header : test;
    }

    public @Nullable CodeLoop parent() {
        return parent;
    }
}
