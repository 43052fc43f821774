package dev.praline.internal.runtime;

import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.CompilerDirectives.CompilationFinal;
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

    private final int limit;
    private final RuntimeAssumption untracked = new RuntimeAssumption("frames are not tracked");

    @SuppressWarnings("ThreadLocalUsage") // One for each context, and empty whenever no call is running.
    private final ThreadLocal<@Nullable Activation> top = new ThreadLocal<>();

    private final CallDepth firstDepth = new CallDepth();
    private final RuntimeAssumption oneThread = new RuntimeAssumption("one thread at a time runs the context");

    @SuppressWarnings("ThreadLocalUsage") // One for each context.
    private final ThreadLocal<@Nullable CallDepth> otherDepths = new ThreadLocal<>();

    /** The thread that {@link #firstDepth} counts for. */
    private @Nullable Thread firstThread;

    @CompilationFinal
    private boolean guardsStack;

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

    /** Ends a recursion short of the end of the thread's stack, unless there is a limit. Call it before any call. */
    public void guardStack() {
        guardsStack = limit == 0;
    }

    /** Tells that the calling thread has taken its turn, and that no other is running. */
    public void handOver() {
        if (oneThread.isValid() && firstThread != Thread.currentThread()) {
            firstThread = Thread.currentThread();
            firstDepth.forgetRoom();
        }
    }

    /** Tells that several threads run at once from now on. */
    public void countByThread() {
        oneThread.invalidate();
    }

    /** Counts the Java frames that lie between a guest call and a new entry, or takes them off again. */
    public void countHostCalls(int change) {
        if (guardsStack) {
            depth().depth += change * CallDepth.HOST_WEIGHT;
        }
    }

    boolean isLimited() {
        return limit != 0 || guardsStack;
    }

    /** The calling thread's count. */
    CallDepth depth() {
        return oneThread.isValid() ? firstDepth : depthOfThisThread();
    }

    @Boundary
    public CallDepth depthOfThisThread() {
        if (firstThread == Thread.currentThread()) {
            return firstDepth;
        }
        CallDepth own = otherDepths.get();
        if (own == null) {
            own = new CallDepth();
            otherDepths.set(own);
        }
        return own;
    }

    /** Counts one more activation, and returns the depth to restore after it. */
    int descend(CallDepth count) {
        int before = count.depth;
        if (guardsStack) {
            if (CompilerDirectives.injectBranchProbability(
                    CompilerDirectives.SLOWPATH_PROBABILITY, before >= count.checked)) {
                count.checkRoom();
            }
            count.depth = before + (CompilerDirectives.inInterpreter() ? CallDepth.INTERPRETED_WEIGHT : 1);
            return before;
        }
        if (before >= limit) {
            CompilerDirectives.transferToInterpreter();
            throw new StackOverflowException();
        }
        count.depth = before + 1;
        return before;
    }
}
