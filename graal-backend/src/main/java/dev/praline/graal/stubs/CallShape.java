package dev.praline.graal.stubs;

import dev.praline.evaluator.jvm.MethodCode;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.util.Collections;
import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * What a call instruction and the frame above it must agree on.
 *
 * @param slots those of the arguments, with the receiver
 * @param result a primitive type or {@code Object}
 */
public record CallShape(int slots, Class<?> result) {
    public static CallShape of(ResolvedJavaMethod method) {
        int slots = method.isStatic() ? 0 : 1;
        for (JavaKind kind : method.getSignature().toParameterKinds(false)) {
            slots += kind.getSlotCount();
        }
        return new CallShape(slots, erasure(method.getSignature().getReturnKind()));
    }

    public static CallShape of(MethodCode code, int index) {
        AbstractInsnNode call = code.instruction(index);
        String descriptor = call instanceof MethodInsnNode plain ? plain.desc : ((InvokeDynamicInsnNode) call).desc;
        boolean hasReceiver = call.getOpcode() != Opcodes.INVOKESTATIC && call.getOpcode() != Opcodes.INVOKEDYNAMIC;
        // HotSpot passes a dynamic or signature-polymorphic call one more argument than its descriptor shows.
        boolean hasAppendix = !(call instanceof MethodInsnNode) || code.linked(index) instanceof MethodHandle;
        int slots = (Type.getArgumentsAndReturnSizes(descriptor) >> 2) - (hasReceiver ? 0 : 1) + (hasAppendix ? 1 : 0);
        char result = Type.getReturnType(descriptor).getDescriptor().charAt(0);
        boolean isReference = result == 'L' || result == '[';
        return new CallShape(slots, isReference ? Object.class : erasure(JavaKind.fromPrimitiveOrVoidTypeChar(result)));
    }

    private static Class<?> erasure(JavaKind kind) {
        return kind.isObject() ? Object.class : kind.toJavaClass();
    }

    MethodType type() {
        return MethodType.methodType(result, Collections.nCopies(slots, int.class));
    }
}
