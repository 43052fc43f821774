package dev.praline.evaluator.optimize;

import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.Boxed;
import dev.praline.evaluator.graph.Contents;
import dev.praline.evaluator.graph.FrameState;
import dev.praline.evaluator.graph.Graph;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.JvmFrame;
import dev.praline.evaluator.graph.Terminator;
import dev.praline.evaluator.graph.Value;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Visits, and may replace, the values that a graph uses. What several states share is visited once. */
abstract class Uses {
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());

    /** Returns the value to use from now on. Boxes are looked into, and never passed here. */
    abstract Value visit(Value value);

    final void visitAll(Graph graph) {
        for (Block block : graph.blocks()) {
            visitState(block.state);
            for (Instruction instruction : block.instructions) {
                visitValues(instruction.inputs);
                visitState(instruction.state);
                visitState(instruction.stateDuring);
            }
            visitValues(block.terminator().inputs());
            if (block.terminator() instanceof Terminator.Deoptimize deoptimize) {
                visitState(deoptimize.state());
            }
        }
    }

    final void visitState(@Nullable FrameState state) {
        if (state == null || !seen.add(state)) {
            return;
        }
        for (JvmFrame frame = state.top; frame != null && seen.add(frame); frame = frame.caller) {
            visitValues(frame.locals);
            visitValues(frame.stack);
        }
        for (Contents contents : state.objects.values()) {
            if (seen.add(contents)) {
                visitValues(contents.values());
            }
        }
    }

    final void visitValues(@Nullable Value[] values) {
        for (int i = 0; i < values.length; i++) {
            Value value = values[i];
            if (value instanceof Boxed box) {
                Value content = visit(box.value);
                values[i] = content == box.value ? box : new Boxed(box.type, content);
            } else if (value != null) {
                values[i] = visit(value);
            }
        }
    }
}
