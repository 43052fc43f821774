package dev.praline.nodes;

import dev.praline.frame.VirtualFrame;

/** One iteration of a guest loop, condition included. Implemented by a {@link Node}. */
public interface RepeatingNode extends NodeInterface {
    /** Asks for another iteration. */
    Object CONTINUE_LOOP_STATUS = new Object();

    /** Ends the loop with no value of the language's. */
    Object BREAK_LOOP_STATUS = new Object();

    /** Runs one iteration, and returns whether another follows. */
    boolean executeRepeating(VirtualFrame frame);

    /**
     * Runs one iteration. Any result but {@link #CONTINUE_LOOP_STATUS} ends the loop and is its result, so a guest
     * {@code return} needs no exception.
     */
    default Object executeRepeatingWithValue(VirtualFrame frame) {
        return executeRepeating(frame) ? CONTINUE_LOOP_STATUS : BREAK_LOOP_STATUS;
    }
}
