package dev.praline.nodes;

import dev.praline.CompilerDirectives;
import dev.praline.frame.VirtualFrame;
import dev.praline.internal.runtime.LoopDriver;
import dev.praline.internal.runtime.Safepoints;
import dev.praline.internal.runtime.Target;
import org.jspecify.annotations.Nullable;

/** A guest loop. It heats its root, and a long run switches to compiled code between two iterations. */
public final class LoopNode extends Node {
    /** Iterations between two looks at the runtime. */
    private static final int BATCH = 64;

    @Child
    private RepeatingNode body;

    private @Nullable LoopDriver driver;

    private LoopNode(RepeatingNode body) {
        this.body = body;
    }

    /** A loop around the body, which must be a node. Keep it in a child field. */
    public static LoopNode create(RepeatingNode body) {
        return new LoopNode(body);
    }

    /**
     * Heats the root of a node that loops in plain Java. Such a loop is compiled for the root's next call. This is also a
     * {@link dev.praline.Safepoint#poll}.
     */
    public static void reportLoopCount(Node source, int iterations) {
        if (CompilerDirectives.inInterpreter()) {
            Safepoints.poll(source);
            Target target = targetOf(source);
            if (target != null) {
                target.addHeat(iterations);
            }
        }
    }

    public RepeatingNode getRepeatingNode() {
        return body;
    }

    /** Runs the loop, and returns the status that ended it. */
    public Object execute(VirtualFrame frame) {
        while (CompilerDirectives.inCompiledCode()) {
            Object status = body.executeRepeatingWithValue(frame);
            if (status != RepeatingNode.CONTINUE_LOOP_STATUS) {
                return status;
            }
        }
        // Also reached after a deoptimization, which thus leaves the loop above at its next back edge.
        return interpret(frame);
    }

    private Object interpret(VirtualFrame frame) {
        LoopDriver loop = driver(frame);
        int batch = loop == null ? Integer.MAX_VALUE : Math.min(BATCH, loop.threshold());
        while (true) {
            for (int done = 0; done < batch; done++) {
                // In each iteration, as one may be slow.
                Safepoints.poll(this);
                Object status = body.executeRepeatingWithValue(frame);
                if (status != RepeatingNode.CONTINUE_LOOP_STATUS) {
                    if (loop != null) {
                        loop.addHeat(done + 1);
                    }
                    return status;
                }
            }
            Object status = loop == null ? RepeatingNode.CONTINUE_LOOP_STATUS : loop.continueAfter(batch, frame);
            if (status != RepeatingNode.CONTINUE_LOOP_STATUS) {
                return status;
            }
        }
    }

    /** Null where nothing can be compiled. A race makes a second driver, which costs only its heat. */
    private @Nullable LoopDriver driver(VirtualFrame frame) {
        if (driver == null) {
            Target owner = targetOf(this);
            if (owner != null) {
                driver = new LoopDriver(this, owner, frame.getFrameDescriptor());
            }
        }
        return driver;
    }

    private static @Nullable Target targetOf(Node node) {
        RootNode root = node.getRootNode();
        return root == null ? null : root.existingTarget();
    }

    @Override
    public Node copy() {
        LoopNode copy = (LoopNode) super.copy();
        copy.driver = null;
        return copy;
    }
}
