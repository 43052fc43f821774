package dev.praline.internal.runtime;

import dev.praline.frame.FrameDescriptor;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.LoopNode;
import dev.praline.nodes.RepeatingNode;
import org.jspecify.annotations.Nullable;

/** Counts the iterations of an interpreted loop, and moves it into compiled code when there is some. */
public final class LoopDriver {
    private final LoopNode loop;
    private final Target owner;
    private final FrameDescriptor descriptor;
    private @Nullable Target target;

    public LoopDriver(LoopNode loop, Target owner, FrameDescriptor descriptor) {
        this.loop = loop;
        this.owner = owner;
        this.descriptor = descriptor;
    }

    public int threshold() {
        return owner.engine().threshold();
    }

    /** Counts the last iterations of a run. They heat the function alone: a short loop is compiled with it. */
    public void addHeat(int iterations) {
        owner.addHeat(iterations);
    }

    /**
     * Counts iterations of a loop that goes on, and runs the rest as compiled code if it can. Returns the status that
     * ended the loop, or {@code CONTINUE_LOOP_STATUS} if the interpreter is to carry on.
     */
    public Object continueAfter(int iterations, VirtualFrame frame) {
        if (!owner.engine().compiles() || frame.getFrameDescriptor() != descriptor) {
            return RepeatingNode.CONTINUE_LOOP_STATUS;
        }
        owner.addHeat(iterations);
        Target compiled = target;
        if (compiled == null) {
            compiled = new Target(new LoopRoot(loop, descriptor, owner.toString()), owner.engine(), owner);
            compiled.profileArguments(new Object[] {frame});
            compiled.profileResult(frame);
            target = compiled;
        }
        if (compiled.unit() == null) {
            ((LoopRoot) compiled.getRootNode()).profileTags(frame);
            compiled.countIterations(iterations);
        }
        return compiled.unit() == null ? RepeatingNode.CONTINUE_LOOP_STATUS : compiled.enter(new Object[] {frame});
    }
}
