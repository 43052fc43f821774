package dev.praline.graal.translation;

import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.FrameState;
import dev.praline.evaluator.graph.Graph;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.JvmFrame;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Stamp;
import dev.praline.evaluator.graph.Terminator;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.jvm.Kind;
import dev.praline.graal.stubs.CallShape;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Ends a block at every call, with a handler for any exception. HotSpot discards code in which an exception meets a
 * call that has none.
 */
final class ExceptionEdges {
    private static final double LIKELY = 0.9;

    private ExceptionEdges() {}

    static void complete(Graph graph) {
        for (Block block : graph.blocks()) {
            for (int i = block.instructions.size() - 1; i >= 0; i--) {
                if (block.instructions.get(i).operation instanceof Operation.Call) {
                    endAtCall(graph, block, i);
                }
            }
        }
        graph.analyze();
    }

    private static void endAtCall(Graph graph, Block block, int position) {
        Instruction call = block.instructions.get(position);
        List<Instruction> rest = block.instructions.subList(position + 1, block.instructions.size());
        Block normal;
        Block handler;
        if (rest.isEmpty() && block.terminator() instanceof Terminator.Catch edge) {
            normal = edge.normal();
            handler = catchAll(graph, call, edge);
        } else {
            normal = new Block();
            normal.instructions.addAll(rest);
            normal.end(block.terminator());
            rest.clear();
            Instruction exception = graph.newInstruction(new Operation.CaughtException(), Stamp.OBJECT);
            handler = rethrow(exception, throwing(call, exception));
            handler.instructions.add(exception);
        }
        call.state = normal.state = returned(call);
        handler.instructions.get(0).state = handler.state;
        block.end(new Terminator.Catch(Throwable.class, normal, handler));
    }

    private static Block catchAll(Graph graph, Instruction call, Terminator.Catch edge) {
        Block handler = edge.handler();
        Instruction exception = handler.instructions.get(0);
        FrameState state = throwing(call, exception);
        handler.state = state;
        if (edge.type() == Throwable.class) {
            return handler;
        }
        Instruction matches =
                graph.newInstruction(new Operation.InstanceOf(edge.type(), false), Stamp.BOOLEAN, exception);
        Block dispatch = new Block();
        dispatch.state = state;
        dispatch.instructions.add(handler.instructions.remove(0));
        dispatch.instructions.add(matches);
        dispatch.end(new Terminator.Branch(new Value[] {matches}, handler, rethrow(exception, state), LIKELY));
        return dispatch;
    }

    private static Block rethrow(Instruction exception, FrameState state) {
        Block block = new Block();
        block.state = state;
        block.end(new Terminator.Throw(new Value[] {exception}));
        return block;
    }

    /** Graal derives the state during a call from this one, so it must differ in just the index and the result. */
    private static FrameState returned(Instruction call) {
        FrameState during = Objects.requireNonNull(call.stateDuring);
        JvmFrame top = during.top;
        int slots = Kind.of(CallShape.of(top.code, top.index).result()).slots();
        @Nullable Value[] stack = Arrays.copyOf(top.stack, top.stack.length + slots);
        if (slots > 0) {
            stack[top.stack.length] = call;
        }
        JvmFrame next = new JvmFrame(top.caller, top.code, top.index + 1, top.locals, stack);
        return new FrameState(next, FrameState.Mode.BEFORE, during.objects);
    }

    private static FrameState throwing(Instruction call, Instruction exception) {
        FrameState during = Objects.requireNonNull(call.stateDuring);
        JvmFrame top = during.top;
        JvmFrame frame = new JvmFrame(top.caller, top.code, top.index, top.locals, new Value[] {exception});
        return new FrameState(frame, FrameState.Mode.THROWING, during.objects);
    }
}
