package dev.praline.evaluator.resume;

import dev.praline.evaluator.graph.FrameState;
import dev.praline.evaluator.graph.JvmFrame;
import dev.praline.evaluator.graph.Materialization;
import dev.praline.evaluator.jvm.OperandStack;
import dev.praline.evaluator.jvm.Operator;
import dev.praline.evaluator.jvm.Relation;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** A state in which execution can go on, any number of times and on any thread. */
public final class ResumePoint {
    private final FrameState state;
    private volatile @Nullable List<Materialization.Step> plan;

    public ResumePoint(FrameState state) {
        this.state = state;
    }

    /**
     * Runs the static initializers that resuming needs. The first exit may come with the stack nearly full, and a
     * class whose initializer overflows stays unusable.
     */
    public static void initializeClasses() {
        Operator.IADD.apply(0, 0);
        Relation.EQ.holds(0, 0);
        OperandStack.popped(Opcodes.POP);
        Continuations.initialize();
    }

    /** Returns what the outermost frame returns, or throws what it throws. */
    public @Nullable Object resume(RunTimeValues values) throws Throwable {
        List<Materialization.Step> steps = plan;
        if (steps == null) {
            steps = Materialization.plan(state.objects.keySet(), state.objects);
            plan = steps;
        }
        Rebuilder rebuilder = new Rebuilder(state.objects, values);
        rebuilder.carryOut(steps);
        Activation top = rebuilder.activation(state.top);
        Object result = null;
        Throwable thrown = state.mode == FrameState.Mode.THROWING ? (Throwable) top.popReference() : null;
        for (JvmFrame frame = state.top; frame != null; frame = frame.caller) {
            Activation activation = frame == state.top ? top : rebuilder.activation(frame);
            if (frame != state.top && thrown == null) {
                activation.completeCall(result);
            }
            try {
                result = new Interpreter(activation).finish(thrown);
                thrown = null;
            } catch (Throwable e) {
                thrown = e;
            }
        }
        if (thrown != null) {
            throw thrown;
        }
        return result;
    }
}
