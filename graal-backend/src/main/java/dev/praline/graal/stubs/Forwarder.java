package dev.praline.graal.stubs;

import dev.praline.evaluator.emit.Access;
import dev.praline.evaluator.emit.Assembler;
import dev.praline.evaluator.emit.HiddenClass;
import dev.praline.evaluator.jvm.Kind;
import dev.praline.evaluator.jvm.Members;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Methods that do nothing but call a method of the JDK with their own arguments, for Graal's parser to read. */
public final class Forwarder {
    private static final String FORWARD = "forward";

    private record Call(Class<?> owner, Method method) {}

    private static final Map<Call, ResolvedJavaMethod> SHARED = new ConcurrentHashMap<>();

    private Forwarder() {}

    /**
     * A static method with the callee's receiver and parameters, or null if generated code may not call it.
     *
     * @param named the class that the call instruction names
     */
    public static @Nullable ResolvedJavaMethod to(Method callee, Class<?> named) {
        if (named.isArray()) {
            // Only an array's clone is public.
            Class<?> owner = named.getComponentType().isPrimitive() ? named : Object[].class;
            return SHARED.computeIfAbsent(new Call(owner, callee), Forwarder::define);
        }
        Class<?> owner = callee.getDeclaringClass();
        return Members.isPlatform(owner) && !owner.isInterface() && Access.canUse(callee)
                ? SHARED.computeIfAbsent(new Call(owner, callee), Forwarder::define)
                : null;
    }

    private static ResolvedJavaMethod define(Call call) {
        Method callee = call.method;
        boolean isStatic = Members.isStatic(callee);
        MethodType type = MethodType.methodType(callee.getReturnType(), callee.getParameterTypes());
        type = isStatic ? type : type.insertParameterTypes(0, call.owner);
        HiddenClass owner = new HiddenClass(callee.getName(), Object.class);
        Assembler code = owner.staticMethod(FORWARD, type);
        code.loadParameters(type);
        int opcode = isStatic ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL;
        code.invoke(opcode, call.owner, callee.getName(), Members.descriptor(callee));
        code.returnValue(Kind.of(type.returnType()));
        code.end();
        return Jvmci.method(owner.define().lookupClass(), FORWARD);
    }
}
