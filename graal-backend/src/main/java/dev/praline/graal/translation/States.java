package dev.praline.graal.translation;

import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.JvmFrame;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.jvm.MethodCode;
import dev.praline.graal.stubs.Bridge;
import dev.praline.graal.stubs.CallShape;
import dev.praline.graal.stubs.Epilogue;
import dev.praline.graal.stubs.Jvmci;
import dev.praline.graal.stubs.Site;
import dev.praline.graal.stubs.StubPort;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import jdk.graal.compiler.bytecode.Bytecode;
import jdk.graal.compiler.bytecode.ResolvedJavaMethodBytecode;
import jdk.graal.compiler.nodes.FrameState;
import jdk.graal.compiler.nodes.FrameState.StackState;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.virtual.EscapeObjectState;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import org.jspecify.annotations.Nullable;

/**
 * Translates states. From the outside in, each has the stub, the {@link Epilogue} and the evaluator's frames, with a
 * {@link Bridge} wherever an instruction does not fit the frame above it.
 */
final class States {
    private record Call(MethodCode code, int index) {}

    private record Bridged(FrameState caller, Site site) {}

    private final Nodes nodes;
    private final VirtualObjects virtualObjects;
    private final FrameState epilogue;
    private final Map<MethodCode, Bytecode> methods = new HashMap<>();
    private final Map<MethodCode, CallShape> methodShapes = new HashMap<>();
    private final Map<Call, CallShape> callShapes = new HashMap<>();
    private final Map<JvmFrame, FrameState> callers = new HashMap<>();
    private final Map<Bridged, FrameState> bridges = new HashMap<>();

    States(Translation translation, Nodes nodes, Values values) {
        this.nodes = nodes;
        this.virtualObjects = new VirtualObjects(nodes, values);
        FrameState stub =
                waitingAt(((StubPort) translation.source().port()).stub().site(), null, List.of());
        this.epilogue = waitingAt(Epilogue.SITE, stub, List.of(nodes.object(translation.afterDeoptimization())));
    }

    /** The state, with its values as they are at the current place. */
    FrameState of(dev.praline.evaluator.graph.@Nullable FrameState state) {
        Objects.requireNonNull(state, "the graph lacks a state");
        VirtualObjects.Heap heap = virtualObjects.new Heap(state.objects);
        FrameState caller = callerOf(state.top, heap);
        List<@Nullable ValueNode> slots = slots(state.top, heap);
        StackState stack =
                switch (state.mode) {
                    case BEFORE -> StackState.BeforePop;
                    case DURING -> StackState.AfterPop;
                    case THROWING -> StackState.Rethrow;
                };
        return frame(caller, state.top, slots, stack, heap.describe());
    }

    /** The state while a bridge's callee runs in place of what the call's instruction names. */
    FrameState through(Bridge bridge, Instruction call) {
        JvmFrame top = Objects.requireNonNull(call.stateDuring).top;
        FrameState caller = fitted(
                of(call.stateDuring), shapeAt(top), CallShape.of(bridge.site().method()));
        return waitingAt(bridge.site(), caller, List.of());
    }

    private FrameState callerOf(JvmFrame callee, VirtualObjects.Heap heap) {
        CallShape shape = methodShapes.computeIfAbsent(
                callee.code, code -> CallShape.of(bytecode(code).getMethod()));
        JvmFrame frame = callee.caller;
        if (frame == null) {
            return fitted(epilogue, Epilogue.SHAPE, shape);
        }
        FrameState outer = callerOf(frame, heap);
        List<@Nullable ValueNode> slots = slots(frame, heap);
        // States share a frame until one of its objects escapes, or one of its values leaves a loop.
        FrameState known = callers.get(frame);
        if (known == null || known.outerFrameState() != outer || !slots.equals(known.values())) {
            known = frame(outer, frame, slots, StackState.AfterPop, List.of());
            callers.put(frame, known);
        }
        return fitted(known, shapeAt(frame), shape);
    }

    private FrameState fitted(FrameState caller, CallShape instruction, CallShape method) {
        if (instruction.equals(method)) {
            return caller;
        }
        Site site = Bridge.between(instruction, method).site();
        return bridges.computeIfAbsent(new Bridged(caller, site), key -> waitingAt(site, caller, List.of()));
    }

    private CallShape shapeAt(JvmFrame frame) {
        return callShapes.computeIfAbsent(new Call(frame.code, frame.index), at -> CallShape.of(at.code, at.index));
    }

    /** In Graal's order: the stack, then the locals up to the last live one. */
    private static List<@Nullable ValueNode> slots(JvmFrame frame, VirtualObjects.Heap heap) {
        List<@Nullable ValueNode> slots = new ArrayList<>(frame.stack.length + frame.locals.length);
        for (Value value : frame.stack) {
            slots.add(value == null ? null : heap.nodeOf(value));
        }
        int locals = frame.locals.length;
        while (locals > 0 && frame.locals[locals - 1] == null) {
            locals--;
        }
        for (int i = 0; i < locals; i++) {
            Value value = frame.locals[i];
            slots.add(value == null ? null : heap.nodeOf(value));
        }
        return slots;
    }

    private Bytecode bytecode(MethodCode code) {
        return methods.computeIfAbsent(code, key -> inlined(Jvmci.META.lookupJavaMethod(code.method())));
    }

    /** HotSpot discards the code if an agent redefines a method that was recorded. */
    private Bytecode inlined(ResolvedJavaMethod method) {
        nodes.graph.recordMethod(method);
        return new ResolvedJavaMethodBytecode(method);
    }

    private FrameState frame(
            FrameState caller,
            JvmFrame frame,
            List<@Nullable ValueNode> slots,
            StackState stack,
            List<EscapeObjectState> objects) {
        Bytecode code = bytecode(frame.code);
        int bci = frame.code.offset(frame.index);
        return nodes.graph.add(new FrameState(
                caller,
                code,
                bci,
                slots,
                code.getMaxLocals(),
                frame.stack.length,
                0,
                stack,
                true,
                null,
                objects,
                null));
    }

    private FrameState waitingAt(Site site, @Nullable FrameState caller, List<ValueNode> locals) {
        Bytecode code = inlined(site.method());
        return nodes.graph.add(new FrameState(
                caller,
                code,
                site.bci(),
                locals,
                code.getMaxLocals(),
                0,
                0,
                StackState.AfterPop,
                true,
                null,
                null,
                null));
    }
}
