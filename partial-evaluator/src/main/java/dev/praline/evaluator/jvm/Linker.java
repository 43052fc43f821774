package dev.praline.evaluator.jvm;

import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Resolves the names in one class's instructions, with that class's loader and rights. */
public final class Linker {
    private static final List<Class<?>> PRIMITIVES = List.of(
            void.class,
            boolean.class,
            char.class,
            byte.class,
            short.class,
            int.class,
            float.class,
            long.class,
            double.class);

    private final MethodHandles.Lookup lookup;

    Linker(MethodHandles.Lookup lookup) {
        this.lookup = lookup;
    }

    public MethodHandles.Lookup lookup() {
        return lookup;
    }

    /**
     * What an instruction names: a {@link Field}, a {@link Method} or {@link Constructor}, a {@link MethodHandle} for a
     * dynamic or signature-polymorphic call, the {@link Class} that is tested or created (for an array, the array's), or
     * the constant that is loaded.
     */
    Object link(AbstractInsnNode instruction) {
        if (instruction instanceof FieldInsnNode access) {
            Field field = Members.field(owner(access.owner), access.name);
            if (field == null) {
                throw new NoSuchFieldError(access.owner + "." + access.name);
            }
            field.trySetAccessible();
            return field;
        } else if (instruction instanceof MethodInsnNode call) {
            return callee(call);
        } else if (instruction instanceof InvokeDynamicInsnNode site) {
            return ((CallSite) bootstrap(site.bsm, site.name, methodType(site.desc), site.bsmArgs)).dynamicInvoker();
        } else if (instruction instanceof TypeInsnNode typed) {
            return typed.getOpcode() == Opcodes.ANEWARRAY ? owner(typed.desc).arrayType() : owner(typed.desc);
        } else if (instruction instanceof MultiANewArrayInsnNode array) {
            return type(Type.getType(array.desc));
        } else if (instruction instanceof IntInsnNode array) {
            return type(Type.getType("[" + "ZCFDBSIJ".charAt(array.operand - Opcodes.T_BOOLEAN)));
        }
        return constant(((LdcInsnNode) instruction).cst);
    }

    private Object callee(MethodInsnNode call) {
        Class<?> owner = owner(call.owner);
        if (call.name.equals("<init>")) {
            try {
                return owner.getDeclaredConstructor(methodType(call.desc).parameterArray());
            } catch (NoSuchMethodException e) {
                throw new NoSuchMethodError(call.owner + ".<init>" + call.desc);
            }
        }
        Method method = Members.method(owner, call.name, call.desc);
        boolean polymorphic = (owner == MethodHandle.class || owner == VarHandle.class)
                && (method == null || Modifier.isNative(method.getModifiers()));
        return method == null || polymorphic ? handle(call) : method;
    }

    MethodHandle handle(AbstractInsnNode instruction) {
        if (instruction instanceof FieldInsnNode access) {
            int tag =
                    switch (access.getOpcode()) {
                        case Opcodes.GETFIELD -> Opcodes.H_GETFIELD;
                        case Opcodes.PUTFIELD -> Opcodes.H_PUTFIELD;
                        case Opcodes.GETSTATIC -> Opcodes.H_GETSTATIC;
                        default -> Opcodes.H_PUTSTATIC;
                    };
            return handle(new Handle(tag, access.owner, access.name, access.desc, false));
        } else if (instruction instanceof MethodInsnNode call) {
            int tag =
                    switch (call.getOpcode()) {
                        case Opcodes.INVOKESTATIC -> Opcodes.H_INVOKESTATIC;
                        case Opcodes.INVOKESPECIAL ->
                            call.name.equals("<init>") ? Opcodes.H_NEWINVOKESPECIAL : Opcodes.H_INVOKESPECIAL;
                        default -> Opcodes.H_INVOKEVIRTUAL;
                    };
            return handle(new Handle(tag, call.owner, call.name, call.desc, call.itf))
                    .asFixedArity();
        }
        return (MethodHandle) link(instruction);
    }

    private MethodHandle handle(Handle handle) {
        Class<?> owner = owner(handle.getOwner());
        String name = handle.getName();
        String descriptor = handle.getDesc();
        try {
            return switch (handle.getTag()) {
                case Opcodes.H_GETFIELD -> lookup.findGetter(owner, name, type(Type.getType(descriptor)));
                case Opcodes.H_PUTFIELD -> lookup.findSetter(owner, name, type(Type.getType(descriptor)));
                case Opcodes.H_GETSTATIC -> lookup.findStaticGetter(owner, name, type(Type.getType(descriptor)));
                case Opcodes.H_PUTSTATIC -> lookup.findStaticSetter(owner, name, type(Type.getType(descriptor)));
                case Opcodes.H_INVOKESTATIC -> lookup.findStatic(owner, name, methodType(descriptor));
                case Opcodes.H_NEWINVOKESPECIAL -> lookup.findConstructor(owner, methodType(descriptor));
                case Opcodes.H_INVOKESPECIAL ->
                    lookup.findSpecial(owner, name, methodType(descriptor), lookup.lookupClass());
                default -> findVirtual(owner, name, methodType(descriptor));
            };
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Cannot link " + handle + " from " + lookup.lookupClass(), e);
        }
    }

    private MethodHandle findVirtual(Class<?> owner, String name, MethodType type) throws ReflectiveOperationException {
        if (!owner.isArray()) {
            return lookup.findVirtual(owner, name, type);
        }
        // A class's own lookup takes an array's clone for protected, and wants that class as the receiver.
        Class<?> array = owner.getComponentType().isPrimitive() ? owner : Object[].class;
        return MethodHandles.publicLookup().findVirtual(array, name, type);
    }

    private Object constant(Object constant) {
        if (constant instanceof Type type) {
            return type.getSort() == Type.METHOD ? methodType(type.getDescriptor()) : type(type);
        } else if (constant instanceof Handle handle) {
            return handle(handle);
        } else if (constant instanceof ConstantDynamic dynamic) {
            Object[] arguments = new Object[dynamic.getBootstrapMethodArgumentCount()];
            Arrays.setAll(arguments, dynamic::getBootstrapMethodArgument);
            Class<?> type = type(Type.getType(dynamic.getDescriptor()));
            return bootstrap(dynamic.getBootstrapMethod(), dynamic.getName(), type, arguments);
        }
        return constant instanceof String text ? text.intern() : constant;
    }

    private Object bootstrap(Handle method, String name, Object type, Object[] constants) {
        List<Object> arguments = new ArrayList<>(List.of(lookup, name, type));
        for (Object constant : constants) {
            arguments.add(constant(constant));
        }
        try {
            return handle(method).invokeWithArguments(arguments);
        } catch (Error e) {
            throw e;
        } catch (Throwable e) {
            throw new BootstrapMethodError(e);
        }
    }

    /** The class with an internal name. */
    public Class<?> owner(String internalName) {
        return type(Type.getObjectType(internalName));
    }

    public MethodType methodType(String descriptor) {
        Type[] parameters = Type.getArgumentTypes(descriptor);
        Class<?>[] types = new Class<?>[parameters.length];
        for (int i = 0; i < types.length; i++) {
            types[i] = type(parameters[i]);
        }
        return MethodType.methodType(type(Type.getReturnType(descriptor)), types);
    }

    public Class<?> type(Type type) {
        if (type.getSort() < Type.ARRAY) {
            return PRIMITIVES.get(type.getSort());
        }
        try {
            return Class.forName(
                    type.getInternalName().replace('/', '.'),
                    false,
                    lookup.lookupClass().getClassLoader());
        } catch (ClassNotFoundException e) {
            throw (NoClassDefFoundError) new NoClassDefFoundError(type.getInternalName()).initCause(e);
        }
    }
}
