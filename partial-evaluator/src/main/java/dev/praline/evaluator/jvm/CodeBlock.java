package dev.praline.evaluator.jvm;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A basic block of a method. A call that may be inlined starts one, so that paths can be merged before it. */
public final class CodeBlock {
    public final int start;

    int end;
    int order = -1;

    @Nullable
    CodeLoop loop;

    boolean light = true;

    final List<CodeBlock> successors = new ArrayList<>();
    final List<CodeBlock> handlers = new ArrayList<>();
    final List<CodeBlock> predecessors = new ArrayList<>();

    CodeBlock(int start) {
        this.start = start;
    }

    /** The index after the last instruction. */
    public int end() {
        return end;
    }

    /** The position in {@link MethodFlow#blocks()}. */
    public int order() {
        return order;
    }

    /** The innermost loop around the block. */
    public @Nullable CodeLoop loop() {
        return loop;
    }

    /** Whether the block is short and only moves and tests values, so that evaluating it twice costs next to nothing. */
    public boolean isLight() {
        return light;
    }
}
