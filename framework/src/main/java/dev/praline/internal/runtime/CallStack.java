package dev.praline.internal.runtime;

import dev.praline.Assumption;
import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.exception.StackOverflowException;
import dev.praline.frame.FrameInstance;
import dev.praline.frame.MaterializedFrame;
import dev.praline.nodes.RootNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a context knows of its running calls. Each part costs nothing until it is switched on. */
public final class CallStack {
    /** For targets that are no guest calls. */
    static final CallStack NONE = new CallStack(0);

    /** The activations on the stack, not counting inlined ones. Kept only under a limit, and for one thread. */
    public int depth;

    private final int limit;
    private final Assumption untracked = Assumption.create("frames are not tracked");

    @SuppressWarnings("ThreadLocalUsage") // One for each context, and empty whenever no call is running.
    private final ThreadLocal<@Nullable Activation> top = new ThreadLocal<>();

    /** A tracked activation. */
    public final class Activation {
        private final FrameInstance instance;
        private final @Nullable Activation caller;

        private Activation(FrameInstance instance, @Nullable Activation caller) {
            this.instance = instance;
            this.caller = caller;
        }

        @Boundary
        public void pop() {
            if (caller == null) {
                top.remove();
            } else {
                top.set(caller);
            }
        }
    }

    CallStack(int limit) {
        this.limit = limit;
    }

    /** Tracks the frame of every call that starts from now on. Such frames are allocated in compiled code too. */
    public void trackFrames() {
        untracked.invalidate();
    }

    /**
     * The tracked activations of this thread, innermost first. Those that began before {@link #trackFrames()} lie below
     * them all and are not in the list.
     */
    @Boundary
    public List<FrameInstance> frames() {
        List<FrameInstance> frames = new ArrayList<>();
        for (Activation activation = top.get(); activation != null; activation = activation.caller) {
            frames.add(activation.instance);
        }
        return frames;
    }

    boolean tracksFrames() {
        return !untracked.isValid();
    }

    @Boundary
    public Activation push(RootNode root, MaterializedFrame frame) {
        Activation activation = new Activation(new FrameInstance(root, frame), top.get());
        top.set(activation);
        return activation;
    }

    boolean isLimited() {
        return limit != 0;
    }

    /** Counts one more activation, and returns the depth to restore after it. */
    int descend() {
        int before = depth;
        if (before >= limit) {
            CompilerDirectives.transferToInterpreter();
            throw new StackOverflowException();
        }
        depth = before + 1;
        return before;
    }
}
