package dev.praline.graal.translation;

import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Port;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.jvm.Members;
import dev.praline.graal.stubs.Bridge;
import dev.praline.graal.stubs.CallShape;
import dev.praline.graal.stubs.Jvmci;
import dev.praline.graal.stubs.StubPort;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import jdk.graal.compiler.core.common.type.StampFactory;
import jdk.graal.compiler.core.common.type.StampPair;
import jdk.graal.compiler.nodes.CallTargetNode;
import jdk.graal.compiler.nodes.CallTargetNode.InvokeKind;
import jdk.graal.compiler.nodes.Invoke;
import jdk.graal.compiler.nodes.InvokeWithExceptionNode;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.java.ExceptionObjectNode;
import jdk.graal.compiler.nodes.java.MethodCallTargetNode;
import jdk.graal.compiler.nodes.java.NewInstanceNode;
import jdk.vm.ci.meta.JavaType;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import org.objectweb.asm.Opcodes;

/** Translates calls. Graal then applies its intrinsics to those of Java methods, and inlines the small ones. */
final class Calls {
    private final Translation translation;
    private final Nodes nodes;
    private final Values values;
    private final Facts facts;
    private final States states;
    private final JdkIntrinsics intrinsics;
    private final Map<MethodHandle, Bridge> handles = new HashMap<>();

    Calls(Translation translation, Nodes nodes, Values values, Facts facts, States states, JdkIntrinsics intrinsics) {
        this.translation = translation;
        this.nodes = nodes;
        this.values = values;
        this.facts = facts;
        this.states = states;
        this.intrinsics = intrinsics;
    }

    /** Returns the node, with its exception edge and without its normal successor. */
    InvokeWithExceptionNode translate(Instruction call, Instruction exception) {
        InvokeWithExceptionNode node;
        if (call.operation instanceof Operation.Invoke invoke) {
            Object callee = invoke.code().linked(invoke.index());
            node = callee instanceof MethodHandle handle
                    ? bridged(call, bridgeTo(bindConstantReceiver(handle, call), invoke))
                    : direct(call, (Executable) callee, invoke);
        } else {
            Port port = ((Operation.CallUnit) call.operation).port();
            translation.retainer().accept(port);
            node = bridged(call, ((StubPort) port).stub().bridge());
        }
        node.setStateAfter(states.of(call.state));
        ExceptionObjectNode thrown = nodes.graph.add(new ExceptionObjectNode(Jvmci.META));
        values.define(exception, thrown);
        thrown.setStateAfter(states.of(exception.state));
        node.setExceptionEdge(thrown);
        return node;
    }

    /** For the call of a constant method handle, the bridge gets that constant too, so that HotSpot can inline it. */
    private static MethodHandle bindConstantReceiver(MethodHandle callee, Instruction call) {
        if (call.inputs.length > 0
                && call.inputs[0] instanceof Constant constant
                && constant.object instanceof MethodHandle receiver) {
            return MethodHandles.dropArguments(
                    MethodHandles.insertArguments(callee, 0, receiver),
                    0,
                    callee.type().parameterType(0));
        }
        return callee;
    }

    private Bridge bridgeTo(MethodHandle handle, Operation.Invoke invoke) {
        return handles.computeIfAbsent(handle, key -> {
            Bridge bridge = Bridge.toHandle(CallShape.of(invoke.code(), invoke.index()), handle);
            translation.retainer().accept(bridge);
            return bridge;
        });
    }

    /** HotSpot finds a callee by the instruction of the innermost frame, which here is a bridge's. */
    private InvokeWithExceptionNode bridged(Instruction call, Bridge bridge) {
        ValueNode[] arguments = new ValueNode[call.inputs.length];
        Arrays.setAll(arguments, i -> values.of(call.inputs[i]));
        InvokeWithExceptionNode node = invoke(
                InvokeKind.Static, bridge.callee(), arguments, bridge.site().bci());
        node.setInlineControl(Invoke.InlineControl.Never);
        node.setStateDuring(states.through(bridge, call));
        values.define(call, node);
        return node;
    }

    private InvokeWithExceptionNode direct(Instruction call, Executable callee, Operation.Invoke invoke) {
        Class<?> owner = callee.getDeclaringClass();
        ValueNode allocated =
                callee instanceof Constructor ? nodes.add(new NewInstanceNode(Nodes.type(owner), true)) : null;
        Iterator<Value> inputs = List.of(call.inputs).iterator();
        List<ValueNode> arguments = new ArrayList<>();
        if (!Members.isStatic(callee)) {
            arguments.add(allocated != null ? allocated : facts.instance(inputs.next(), owner));
        }
        for (Class<?> parameter : callee.getParameterTypes()) {
            arguments.add(facts.assignable(inputs.next(), parameter));
        }
        ResolvedJavaMethod method = Jvmci.META.lookupJavaMethod(callee);
        InvokeKind kind = kindOf(invoke.code().instruction(invoke.index()).getOpcode(), method);
        InvokeWithExceptionNode node = invoke(
                kind, method, arguments.toArray(new ValueNode[0]), invoke.code().offset(invoke.index()));
        if (!translation.inlinesJavaMethods()) {
            node.setInlineControl(Invoke.InlineControl.Never);
        } else {
            intrinsics.consider(node, invoke);
        }
        values.define(call, allocated != null ? allocated : node);
        return node;
    }

    private static InvokeKind kindOf(int opcode, ResolvedJavaMethod method) {
        if (opcode == Opcodes.INVOKESTATIC) {
            return InvokeKind.Static;
        } else if (opcode == Opcodes.INVOKESPECIAL || method.canBeStaticallyBound()) {
            return InvokeKind.Special;
        }
        return opcode == Opcodes.INVOKEINTERFACE ? InvokeKind.Interface : InvokeKind.Virtual;
    }

    private InvokeWithExceptionNode invoke(InvokeKind kind, ResolvedJavaMethod method, ValueNode[] arguments, int bci) {
        JavaType result = method.getSignature().getReturnType(method.getDeclaringClass());
        StampPair stamp = StampFactory.forDeclaredType(nodes.graph.getAssumptions(), result, false);
        CallTargetNode target = nodes.graph.add(new MethodCallTargetNode(kind, method, arguments, stamp, null));
        return nodes.add(new InvokeWithExceptionNode(target, null, bci));
    }
}
