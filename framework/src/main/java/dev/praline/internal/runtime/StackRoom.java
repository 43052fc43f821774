package dev.praline.internal.runtime;

/**
 * Overflows the stack early, ahead of work that must not be cut short: a class whose initializer overflows is lost for
 * good, and a lock that overflows stays held. The only way to learn how much stack is left is to use it.
 */
public final class StackRoom {
    /** A frame of the probe takes from 100 bytes in machine code to 300 in the JVM's interpreter. */
    private static final int FRAMES_TO_LINK = 300;

    private static final int FRAMES_TO_CALL = 400;
    private static final int FRAMES_TO_LOCK = 20;

    private StackRoom() {}

    /** Throws {@link StackOverflowError} unless there is room to load, link and initialize classes. */
    public static void requireToLink() {
        probe(FRAMES_TO_LINK);
    }

    public static boolean sufficesToLink() {
        return suffices(FRAMES_TO_LINK);
    }

    /** Whether there is room for a few more guest calls, and to link from the innermost of them. */
    static boolean sufficesToCall() {
        return suffices(FRAMES_TO_CALL + FRAMES_TO_LINK);
    }

    private static boolean suffices(int frames) {
        try {
            probe(frames);
            return true;
        } catch (StackOverflowError noRoom) {
            return false;
        }
    }

    /** Throws {@link StackOverflowError} unless there is room to take and release a lock. */
    public static void requireToLock() {
        probe(FRAMES_TO_LOCK);
    }

    private static void probe(int frames) {
        if (descend(frames, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10) == 0) {
            // Uses the result, which is positive, so that no JIT drops the work.
            throw new AssertionError();
        }
    }

    /** The values are needed after the call, so every frame has to hold them. */
    private static long descend(
            int frames, long a, long b, long c, long d, long e, long f, long g, long h, long i, long j) {
        long below = frames == 0 ? 1 : descend(frames - 1, b, c, d, e, f, g, h, i, j, a + 1);
        return below | a | b | c | d | e | f | g | h | i | j;
    }
}
