package dev.praline.evaluator.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A basic block. */
public final class Block {
    public final List<Phi> phis = new ArrayList<>();
    public final List<Instruction> instructions = new ArrayList<>();

    /** The state that holds at the block's start. Null if the back end has no use for it. */
    public @Nullable FrameState state;

    private @Nullable Terminator terminator;

    // Set by ControlFlow.
    int index;
    final List<Block> predecessors = new ArrayList<>();

    @Nullable
    Block dominator;

    @Nullable
    Loop loop;

    double frequency;

    public Terminator terminator() {
        return Objects.requireNonNull(terminator, "the block is still open");
    }

    public void end(Terminator end) {
        terminator = end;
    }

    /** The position in {@link Graph#blocks()}. */
    public int index() {
        return index;
    }

    /** In block order, so a loop header's one forward edge comes first. */
    public List<Block> predecessors() {
        return predecessors;
    }

    /** The immediate dominator; null for the entry. */
    public @Nullable Block dominator() {
        return dominator;
    }

    /** The innermost natural loop around the block. */
    public @Nullable Loop loop() {
        return loop;
    }

    public boolean isLoopHeader() {
        return loop != null && loop.header() == this;
    }

    /** An estimate of how often the block runs for each call of the unit. */
    public double frequency() {
        return frequency;
    }

    @Override
    public String toString() {
        return "b" + index;
    }
}
