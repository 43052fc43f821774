package dev.praline.evaluator.explain;

import dev.praline.dsl.GeneratedBy;
import dev.praline.evaluator.evaluate.Origins;
import dev.praline.evaluator.evaluate.Place;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.frame.VirtualFrame;
import dev.praline.internal.frame.Slots;
import dev.praline.internal.runtime.Target;
import dev.praline.nodes.Node;
import dev.praline.source.SourceSection;
import java.lang.reflect.Executable;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The place of an instruction in the guest program, and in the Java code of the node there. */
record Site(@Nullable SourceSection position, String javaMethod, String javaFile, int javaLine) {
    /** Null for an instruction that the optimizer made. */
    static @Nullable Site of(Instruction instruction, Origins origins) {
        List<Place> stack = origins.stackOf(instruction);
        if (stack.isEmpty()) {
            return null;
        }
        Place place = mostTelling(stack);
        Class<?> type = place.code().method().getDeclaringClass();
        return new Site(
                positionOf(stack),
                place.code().toString(),
                type.getNestHost().getSimpleName() + ".java",
                place.code().line(place.index()));
    }

    /** A builtin has no position, and takes that of its call. */
    private static @Nullable SourceSection positionOf(List<Place> stack) {
        for (Place place : stack) {
            SourceSection section = place.node() instanceof Node node ? node.getEncapsulatingSourceSection() : null;
            if (section != null) {
                return section;
            }
        }
        return null;
    }

    /** Whether the instruction is the runtime's own work, about which a language can do nothing. */
    static boolean isBookkeeping(Instruction instruction, Origins origins) {
        for (Place place : origins.stackOf(instruction)) {
            Class<?> type = place.code().method().getDeclaringClass();
            if (type != Slots.class) {
                return type.getPackage() == Target.class.getPackage() && type != Target.class;
            }
        }
        return false;
    }

    /** The innermost line that the implementer wrote, unless it only runs a child that is at fault by itself. */
    private static Place mostTelling(List<Place> stack) {
        Place fallback = stack.get(0);
        boolean inNode = false;
        for (Place place : stack) {
            Executable method = place.code().method();
            if (isHandWritten(method.getDeclaringClass())) {
                return place;
            } else if (!inNode && Node.class.isAssignableFrom(method.getDeclaringClass())) {
                inNode = true;
                fallback = place;
            }
            if (Arrays.asList(method.getParameterTypes()).contains(VirtualFrame.class)) {
                break;
            }
        }
        return fallback;
    }

    private static boolean isHandWritten(Class<?> type) {
        return !isFramework(type) && !type.getNestHost().isAnnotationPresent(GeneratedBy.class);
    }

    static boolean isFramework(Class<?> type) {
        String name = type.getPackageName();
        return name.equals("dev.praline")
                || name.matches("dev\\.praline\\.(dsl|exception|frame|internal|interop|library|nodes|object|profiles"
                        + "|strings|utilities|instrumentation)(\\..*)?");
    }

    @Override
    public String toString() {
        return javaFile + ":" + javaLine;
    }
}
