package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Contents;
import dev.praline.evaluator.graph.Layout;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.jvm.Kind;
import dev.praline.evaluator.jvm.Members;
import dev.praline.evaluator.jvm.MethodCode;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Finds the constructors that only store their arguments and constants, whose objects can be virtual. */
final class Layouts {
    private static final ClassValue<Map<Constructor<?>, Optional<Layout>>> KNOWN = new ClassValue<>() {
        @Override
        protected Map<Constructor<?>, Optional<Layout>> computeValue(Class<?> type) {
            return new ConcurrentHashMap<>();
        }
    };

    /** With their four-argument constructors and all zeros, these leave every field of theirs zero. */
    private static final Set<Class<?>> STACKLESS_BASES =
            Set.of(Throwable.class, Exception.class, RuntimeException.class, Error.class);

    /** An operand in a constructor is this, an {@code Integer} for a parameter's position, or a {@code Constant}. */
    private static final Object THIS = new Object();

    private final Dialect dialect;
    private final Map<Field, Object> stored = new LinkedHashMap<>();

    private Layouts(Dialect dialect) {
        this.dialect = dialect;
    }

    /** The layout, or null if the constructor has to be called. Its class is initialized. */
    static @Nullable Layout of(Constructor<?> constructor, Dialect dialect) {
        if (Members.isPlatform(constructor.getDeclaringClass())) {
            return null;
        }
        Map<Constructor<?>, Optional<Layout>> known = KNOWN.get(constructor.getDeclaringClass());
        Optional<Layout> layout = known.get(constructor);
        if (layout == null) {
            layout = Optional.ofNullable(new Layouts(dialect).analyze(constructor));
            known.put(constructor, layout);
        }
        return layout.orElse(null);
    }

    /** What an object holds after its constructor got these arguments. */
    static Contents contents(Layout layout, Value[] arguments) {
        Value[] values = new Value[layout.fields().size()];
        for (int field = 0; field < values.length; field++) {
            values[field] = layout.initialValue(field, arguments);
        }
        return new Contents.Fields(layout, values);
    }

    private @Nullable Layout analyze(Constructor<?> constructor) {
        List<Object> arguments = new ArrayList<>();
        for (int i = 0; i < constructor.getParameterCount(); i++) {
            arguments.add(i);
        }
        try {
            if (!collectFields(constructor.getDeclaringClass()) || !run(constructor, arguments)) {
                return null;
            }
        } catch (LinkageError | IllegalAccessException unusable) {
            return null;
        }
        List<Field> fields = List.copyOf(stored.keySet());
        int[] parameters = new int[fields.size()];
        Constant[] constants = new Constant[fields.size()];
        for (int i = 0; i < parameters.length; i++) {
            Object source = stored.get(fields.get(i));
            parameters[i] = source instanceof Integer position ? position : -1;
            constants[i] = source instanceof Constant constant ? constant : Constant.NULL;
        }
        return constructor.trySetAccessible() ? new Layout(constructor, fields, parameters, constants) : null;
    }

    private boolean collectFields(Class<?> type) {
        if (Members.isPlatform(type)) {
            return true;
        }
        Method finalizer = Members.method(type, "finalize", "()V");
        if ((finalizer != null && finalizer.getDeclaringClass() != Object.class)
                || !collectFields(type.getSuperclass())) {
            return false;
        }
        for (Field field : type.getDeclaredFields()) {
            if (!Members.isStatic(field)) {
                field.trySetAccessible();
                stored.put(field, Constant.initial(Kind.of(field.getType())));
            }
        }
        return true;
    }

    private boolean run(Constructor<?> constructor, List<Object> arguments) throws IllegalAccessException {
        Class<?> type = constructor.getDeclaringClass();
        if (Members.isPlatform(type)) {
            return type == Object.class || type == Record.class || isStackless(type, arguments);
        }
        MethodCode code = MethodCode.of(constructor);
        if (code == null || dialect.isBoundary(code) || arguments.contains(THIS)) {
            return false;
        }
        List<Object> locals = new ArrayList<>(List.of(THIS));
        for (int i = 0; i < arguments.size(); i++) {
            locals.addAll(Collections.nCopies(
                    Kind.of(constructor.getParameterTypes()[i]).slots(), arguments.get(i)));
        }
        List<Object> stack = new ArrayList<>();
        int index = 0;
        while (code.instruction(index).getOpcode() != Opcodes.RETURN) {
            if (!step(code, index++, locals, stack)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isStackless(Class<?> type, List<Object> arguments) {
        return STACKLESS_BASES.contains(type)
                && arguments.equals(List.of(Constant.NULL, Constant.NULL, Constant.ZERO, Constant.ZERO));
    }

    private boolean step(MethodCode code, int index, List<Object> locals, List<Object> stack)
            throws IllegalAccessException {
        AbstractInsnNode instruction = code.instruction(index);
        int opcode = instruction.getOpcode();
        Constant literal = Instructions.literal(code, index);
        if (literal != null) {
            return stack.add(literal);
        } else if (instruction instanceof VarInsnNode load && opcode <= Opcodes.ALOAD) {
            return stack.add(locals.get(load.var));
        } else if (opcode == Opcodes.GETSTATIC) {
            Field field = (Field) code.linked(index);
            Constant value =
                    Constants.isReallyFinal(field) ? Constant.reflected(field.getType(), field.get(null), 0) : null;
            // Null may only mean that its class is still being initialized.
            return value != null && !value.equals(Constant.NULL) && stack.add(value);
        } else if (opcode == Opcodes.PUTFIELD) {
            List<Object> operands = pop(stack, 2);
            stored.put((Field) code.linked(index), operands.get(1));
            return operands.get(0) == THIS && operands.get(1) != THIS;
        } else if (opcode == Opcodes.INVOKESPECIAL && code.linked(index) instanceof Constructor<?> next) {
            List<Object> arguments = pop(stack, next.getParameterCount());
            return pop(stack, 1).get(0) == THIS && run(next, arguments);
        }
        return false;
    }

    private static List<Object> pop(List<Object> stack, int count) {
        List<Object> top = stack.subList(stack.size() - count, stack.size());
        List<Object> popped = List.copyOf(top);
        top.clear();
        return popped;
    }
}
