package dev.praline.evaluator.emit;

import dev.praline.evaluator.jvm.Members;
import dev.praline.evaluator.jvm.MethodCode;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * How generated code uses one field, method or constructor: with an instruction where it may, and else through a
 * constant method handle, which peaks nearly as high but warms up more slowly. The operands go between {@link #begin}
 * and {@link #finish}.
 */
public final class Linkage {
    /** Erased handles, kept so that a unit has one constant for each and the next unit finds them warm. */
    private static final ClassValue<Map<Object, MethodHandle>> HANDLES = new ClassValue<>() {
        @Override
        protected Map<Object, MethodHandle> computeValue(Class<?> type) {
            return new ConcurrentHashMap<>();
        }
    };

    private final MethodType type;
    private final int opcode;
    private final Class<?> owner;

    /** A {@link Member} or a {@link MethodHandle}. */
    private final Object target;

    private Linkage(MethodType type, int opcode, Class<?> owner, Object target) {
        this.type = type;
        this.opcode = opcode;
        this.owner = owner;
        this.target = target;
    }

    public static Linkage getter(Field field) {
        return field(field, Members.isStatic(field) ? Opcodes.GETSTATIC : Opcodes.GETFIELD);
    }

    public static Linkage setter(Field field) {
        return field(field, Members.isStatic(field) ? Opcodes.PUTSTATIC : Opcodes.PUTFIELD);
    }

    private static Linkage field(Field field, int opcode) {
        Class<?> owner = field.getDeclaringClass();
        boolean reads = opcode == Opcodes.GETFIELD || opcode == Opcodes.GETSTATIC;
        if (!Access.canUse(field)) {
            return unreflect(field, List.of(field, reads), reads);
        }
        MethodType type =
                reads ? MethodType.methodType(field.getType()) : MethodType.methodType(void.class, field.getType());
        return new Linkage(Members.isStatic(field) ? type : type.insertParameterTypes(0, owner), opcode, owner, field);
    }

    /** Allocates an object and calls the constructor. */
    public static Linkage constructor(Constructor<?> constructor) {
        Class<?> owner = constructor.getDeclaringClass();
        if (!Access.canUse(constructor)) {
            return unreflect(constructor, constructor, false);
        }
        return new Linkage(
                MethodType.methodType(owner, constructor.getParameterTypes()), Opcodes.NEW, owner, constructor);
    }

    private static <M extends AccessibleObject & Member> Linkage unreflect(M member, Object key, boolean reads) {
        Map<Object, MethodHandle> known = HANDLES.get(member.getDeclaringClass());
        MethodHandle handle = known.get(key);
        if (handle != null) {
            return through(handle);
        }
        member.setAccessible(true);
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        try {
            if (member instanceof Field field) {
                handle = reads ? lookup.unreflectGetter(field) : lookup.unreflectSetter(field);
            } else {
                handle = lookup.unreflectConstructor((Constructor<?>) member).asFixedArity();
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("Compiled code cannot reach " + member, e);
        }
        return remember(known, key, handle);
    }

    /** What a field or call instruction does. For a constructor it also allocates. */
    public static Linkage of(MethodCode code, int index) {
        Object callee = code.linked(index);
        AbstractInsnNode instruction = code.instruction(index);
        if (callee instanceof Member member && Access.canUse(member)) {
            if (callee instanceof Field field) {
                return field(field, instruction.getOpcode());
            } else if (callee instanceof Constructor<?> constructor) {
                return constructor(constructor);
            } else if (instruction.getOpcode() != Opcodes.INVOKESPECIAL) {
                return direct((Method) callee, code.linker().owner(((MethodInsnNode) instruction).owner));
            }
        }
        Map<Object, MethodHandle> known = HANDLES.get(code.method().getDeclaringClass());
        MethodHandle handle = known.get(instruction);
        if (handle != null) {
            return through(handle);
        }
        return remember(known, instruction, callee instanceof MethodHandle linked ? linked : code.handle(index));
    }

    private static Linkage direct(Method method, Class<?> named) {
        // A call that names a class is cheaper than one through the interface that declares the method.
        Class<?> declaring = method.getDeclaringClass();
        Class<?> owner = declaring.isInterface() && Access.canName(named) ? named : declaring;
        MethodType type = MethodType.methodType(method.getReturnType(), method.getParameterTypes());
        if (Members.isStatic(method)) {
            return new Linkage(type, Opcodes.INVOKESTATIC, owner, method);
        }
        int opcode = owner.isInterface() ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
        return new Linkage(type.insertParameterTypes(0, owner), opcode, owner, method);
    }

    private static Linkage remember(Map<Object, MethodHandle> known, Object key, MethodHandle exact) {
        MethodHandle erased = exact.asType(Access.erase(exact.type()));
        known.put(key, erased);
        return through(erased);
    }

    private static Linkage through(MethodHandle handle) {
        return new Linkage(handle.type(), Opcodes.INVOKEVIRTUAL, MethodHandle.class, handle);
    }

    /** The types that the operands must have, and the type of the result. All can be named. */
    public MethodType type() {
        return type;
    }

    public void begin(Assembler code) {
        if (target instanceof MethodHandle) {
            code.pushObject(target);
        } else if (opcode == Opcodes.NEW) {
            code.typeOp(Opcodes.NEW, owner);
            code.op(Opcodes.DUP);
        }
    }

    public void finish(Assembler code) {
        if (target instanceof Field field) {
            code.access(opcode, field);
        } else if (target instanceof Method method) {
            code.invoke(opcode, owner, method.getName(), Members.descriptor(method));
        } else if (target instanceof Constructor<?> constructor) {
            code.invoke(Opcodes.INVOKESPECIAL, owner, "<init>", Members.descriptor(constructor));
        } else {
            code.invokeExact(type);
        }
    }
}
