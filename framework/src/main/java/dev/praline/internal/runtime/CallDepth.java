package dev.praline.internal.runtime;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.exception.StackOverflowException;

/**
 * How deeply one thread has nested a context's calls, not counting inlined ones.
 *
 * <p>With no limit given, it finds the end of the thread's stack as it goes: whenever the depth passes its record by a
 * step, it checks that there is room for another step and for deoptimizing. So a runaway recursion ends in a guest
 * error while every handler can still run, and a depth that was reached before costs no further check.
 */
public final class CallDepth {
    /** An interpreted call takes about this many times the stack of a compiled one. */
    static final int INTERPRETED_WEIGHT = 4;

    /** The same for a call of Java that comes back to the context. */
    static final int HOST_WEIGHT = 16;

    private static final int STEP = 16 * INTERPRETED_WEIGHT;

    // Public so that compiled code reaches them directly.
    public int depth;
    public int checked = STEP;

    CallDepth() {}

    /** Forgets what was learnt of the stack. */
    void forgetRoom() {
        checked = STEP;
    }

    @Boundary
    public void checkRoom() {
        if (!StackRoom.sufficesToCall()) {
            forgetRoom();
            throw new StackOverflowException();
        }
        checked = depth + STEP;
    }
}
