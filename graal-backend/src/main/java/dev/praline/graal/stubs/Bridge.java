package dev.praline.graal.stubs;

import dev.praline.evaluator.emit.Assembler;
import dev.praline.evaluator.emit.HiddenClass;
import dev.praline.evaluator.jvm.Kind;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import org.objectweb.asm.Opcodes;

/**
 * A frame to put between a call instruction and a method that the instruction does not name. The interpreter pops as
 * many slots after a call as the instruction says, and HotSpot takes that number from the frame above when it rebuilds
 * them, so the bridge has just that many parameters. It is never entered, only returned to.
 *
 * @param site the bridge's own call
 * @param callee what that call names
 */
public record Bridge(Site site, ResolvedJavaMethod callee) {
    private static final String BRIDGE = "bridge";
    private static final String CALLEE = "callee";

    /** Keyed by erased types, so that they keep no class from unloading. */
    private static final Map<List<MethodType>, Bridge> SHARED = new ConcurrentHashMap<>();

    /** A bridge to any method of that shape. */
    public static Bridge between(CallShape instruction, CallShape method) {
        return SHARED.computeIfAbsent(List.of(instruction.type(), method.type()), key -> {
            HiddenClass owner = new HiddenClass(BRIDGE, Object.class);
            writePlaceholder(owner, CALLEE, method.type());
            write(owner, instruction, CALLEE, method.type());
            return in(owner.define().lookupClass(), CALLEE);
        });
    }

    /** A bridge whose callee invokes the handle, with every reference erased to {@code Object}. */
    public static Bridge toHandle(CallShape instruction, MethodHandle handle) {
        MethodType type = handle.type().erase();
        HiddenClass owner = new HiddenClass("handle", Object.class);
        Assembler code = owner.staticMethod(CALLEE, type);
        code.pushObject(handle.asFixedArity().asType(type));
        code.loadParameters(type);
        code.invokeExact(type);
        code.returnValue(Kind.of(type.returnType()));
        code.end();
        write(owner, instruction, CALLEE, type);
        return in(owner.define().lookupClass(), CALLEE);
    }

    /** Writes a bridge to a static method of the same class. No other class could name a hidden class's method. */
    static void write(HiddenClass owner, CallShape instruction, String callee, MethodType type) {
        Assembler code = owner.staticMethod(BRIDGE, instruction.type());
        for (Class<?> parameter : type.parameterList()) {
            if (parameter.isPrimitive()) {
                code.push(Kind.of(parameter), 0);
            } else {
                code.op(Opcodes.ACONST_NULL);
            }
        }
        code.invokeOwn(callee, type);
        Kind wanted = Kind.of(instruction.result());
        if (wanted == Kind.REFERENCE) {
            code.box(type.returnType());
        } else if (wanted != Kind.VOID && wanted != Kind.of(type.returnType())) {
            throw new IllegalArgumentException("Cannot return " + type.returnType() + " as " + instruction.result());
        }
        code.returnValue(wanted);
        code.end();
    }

    static Bridge in(Class<?> owner, String callee) {
        return new Bridge(Site.find(owner, BRIDGE, Opcodes.INVOKESTATIC), Jvmci.method(owner, callee));
    }

    /** Writes a method that is only there to be named, as another method's frame always takes its place. */
    static void writePlaceholder(HiddenClass owner, String name, MethodType type) {
        Assembler code = owner.staticMethod(name, type);
        code.op(Opcodes.ACONST_NULL);
        code.op(Opcodes.ATHROW);
        code.end();
    }
}
