package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.backend.Backend;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.jvm.Members;
import dev.praline.evaluator.jvm.MethodCode;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Decides which methods the evaluator may take in. Whatever it refuses stays a call, which is always right. */
final class Inlinability {
    private static final int MAX_DEPTH = 600;

    /** With no constant or virtual argument, inlining gains little that the host compiler would not. */
    private static final int MAX_BLIND_SIZE = 150;

    private static final int MAX_BLIND_DEPTH = 5;

    /** These look at the class that calls them, which would be a generated one. */
    private static final List<String> CALLER_SENSITIVE = List.of(
            "java/lang/Class.forName",
            "java/lang/Class.newInstance",
            "java/lang/Class.getResource",
            "java/lang/Module.",
            "java/lang/StackWalker.",
            "java/lang/System.getLogger",
            "java/lang/System.load",
            "java/lang/Runtime.load",
            "java/lang/foreign/",
            "java/lang/invoke/MethodHandles.lookup",
            "java/lang/reflect/AccessibleObject.",
            "java/lang/reflect/Constructor.",
            "java/lang/reflect/Field.",
            "java/lang/reflect/Method.",
            "java/security/AccessController.",
            "java/util/ResourceBundle.",
            "java/util/ServiceLoader.",
            "java/util/logging/Logger.get");

    /** Linking these a second time gives a call site that does the same. */
    private static final Set<String> REPEATABLE_BOOTSTRAPS = Set.of(
            "java/lang/invoke/StringConcatFactory",
            "java/lang/runtime/ObjectMethods",
            "java/lang/runtime/SwitchBootstraps");

    private final Dialect dialect;
    private final Backend backend;
    private final Map<Method, Optional<MethodCode>> known = new IdentityHashMap<>();

    Inlinability(Dialect dialect, Backend backend) {
        this.dialect = dialect;
        this.backend = backend;
    }

    /** The code to evaluate for a call, or null if it is to stay one. */
    @Nullable
    MethodCode forCall(Path path, Method method, Value[] arguments) {
        MethodCode code = codeOf(method);
        return code != null && refusalOf(path, method, code, arguments) == null ? code : null;
    }

    /** Null if the call need not stay one. */
    @Nullable
    Refusal refusalOf(Path path, Method method, Value[] arguments) {
        MethodCode code = codeOf(method);
        return code == null ? refusalOf(method) : refusalOf(path, method, code, arguments);
    }

    private @Nullable Refusal refusalOf(Path path, Method method, MethodCode code, Value[] arguments) {
        Activation caller = path.frame.activation;
        if (caller.depth >= MAX_DEPTH || path.evaluation.isOverBudget()) {
            return Refusal.OVER_BUDGET;
        } else if ((code.size() > MAX_BLIND_SIZE || caller.blindDepth >= MAX_BLIND_DEPTH)
                && Activation.isBlind(arguments)) {
            return Refusal.BLIND;
        }
        return !dialect.runsGuestFunction(method) && caller.isRecursive(code, arguments) ? Refusal.RECURSIVE : null;
    }

    @Nullable
    MethodCode codeOf(Method method) {
        Optional<MethodCode> code = known.get(method);
        if (code == null) {
            code = Optional.ofNullable(refusalOf(method) == null ? MethodCode.of(method) : null);
            known.put(method, code);
        }
        return code.orElse(null);
    }

    private @Nullable Refusal refusalOf(Method method) {
        if (Members.isPlatform(method.getDeclaringClass())) {
            return Refusal.PLATFORM;
        }
        MethodCode code = MethodCode.of(method);
        if (code == null) {
            dialect.noteOpaque(method);
            return Refusal.UNREADABLE;
        } else if (dialect.isBoundary(code)) {
            return Refusal.BOUNDARY;
        } else if (Modifier.isSynchronized(method.getModifiers())) {
            return Refusal.LOCKS;
        }
        for (int index = 0; index < code.size(); index++) {
            if (!isUnderstood(code, index)) {
                return code.instruction(index).getOpcode() == Opcodes.MONITORENTER
                        ? Refusal.LOCKS
                        : Refusal.UNSUPPORTED;
            }
        }
        return code.flow().isReducible() && backend.canResume(code) ? null : Refusal.UNSUPPORTED;
    }

    private static boolean isUnderstood(MethodCode code, int index) {
        AbstractInsnNode instruction = code.instruction(index);
        if (instruction instanceof MethodInsnNode call) {
            return !call.owner.startsWith("java/") || !isCallerSensitive(call.owner + "." + call.name);
        } else if (instruction instanceof InvokeDynamicInsnNode site) {
            return (Lambdas.creates(site) || REPEATABLE_BOOTSTRAPS.contains(site.bsm.getOwner()))
                    && (code.linker().lookup().hasFullPrivilegeAccess() || links(code, index));
        } else if (instruction instanceof FieldInsnNode) {
            return !inheritsProtectedFields(code.method().getDeclaringClass()) || !isClosedField(code, index);
        } else if (instruction instanceof LdcInsnNode load) {
            return !(load.cst instanceof ConstantDynamic);
        }
        // No frame state holds a monitor or a return address.
        int opcode = instruction.getOpcode();
        return opcode != Opcodes.MONITORENTER && opcode != Opcodes.JSR && opcode != Opcodes.MULTIANEWARRAY;
    }

    /** From outside a class's module, a bootstrap method that defines a class, as that of a lambda does, is refused. */
    private static boolean links(MethodCode code, int index) {
        try {
            code.linked(index);
            return true;
        } catch (LinkageError refused) {
            return false;
        }
    }

    private static boolean inheritsProtectedFields(Class<?> type) {
        Class<?> base = type;
        while (base != null && !Members.isPlatform(base)) {
            base = base.getSuperclass();
        }
        return base != null && base != Object.class;
    }

    /** A protected field of the JDK, such as {@code AbstractList.modCount}, is out of a generated class's reach. */
    private static boolean isClosedField(MethodCode code, int index) {
        return links(code, index) && !((Field) code.linked(index)).trySetAccessible();
    }

    private static boolean isCallerSensitive(String method) {
        for (String prefix : CALLER_SENSITIVE) {
            if (method.startsWith(prefix)) {
                return true;
            }
        }
        return method.endsWith(".newUpdater");
    }
}
