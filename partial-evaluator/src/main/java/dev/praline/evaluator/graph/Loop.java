package dev.praline.evaluator.graph;

import org.jspecify.annotations.Nullable;

/** A natural loop. Its blocks are adjacent in block order, from the header on. */
public final class Loop {
    private final Block header;

    @Nullable
    Loop parent;

    Loop(Block header) {
        this.header = header;
    }

    public Block header() {
        return header;
    }

    public @Nullable Loop parent() {
        return parent;
    }

    public boolean contains(Block block) {
        Loop around = block.loop;
        while (around != null && around != this) {
            around = around.parent;
        }
        return around == this;
    }
}
