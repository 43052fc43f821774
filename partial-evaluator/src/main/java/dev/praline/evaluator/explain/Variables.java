package dev.praline.evaluator.explain;

import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Phi;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Variable;
import dev.praline.evaluator.jvm.Members;
import dev.praline.nodes.Node;
import dev.praline.nodes.NodeInterface;
import java.lang.reflect.Field;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Follows a run-time value back to what keeps it from being a constant. */
final class Variables {
    private static final String CACHE =
            "Specialize on it, with a guard that compares it or its class to a @Cached one.";

    private static final Advice LOOP = new Advice(
            "the loop is not unrolled",
            "Put @ExplodeLoop on the method with the loop, and make its number of iterations a constant.");

    private Variables() {}

    static Advice whyNotConstant(Value value) {
        if (value instanceof Phi) {
            return Node.class.isAssignableFrom(value.stamp().type())
                    ? new Advice(
                            "paths with different nodes meet here",
                            "Call each node in its own branch. In a loop, put @ExplodeLoop on the method.")
                    : new Advice("paths with different values meet here", CACHE);
        }
        if (!(value instanceof Instruction instruction)) {
            return new Advice("it is an argument of the function", CACHE);
        }
        if (instruction.operation instanceof Operation.LoadField load) {
            return ofField(load.field(), instruction.inputs);
        } else if (instruction.operation instanceof Operation.LoadElement) {
            return ofElement(instruction.inputs[0], instruction.inputs[1]);
        } else if (instruction.operation instanceof Operation.Call) {
            return new Advice("it is the result of a call", CACHE);
        }
        Value operand = variableOperand(instruction);
        return operand == null ? new Advice("it is computed at run time", CACHE) : whyNotConstant(operand);
    }

    /** For an index or a length, where a value that goes round a loop is most likely its counter. */
    static Advice whyNotConstantIndex(Value index) {
        Value operand = index instanceof Instruction instruction
                        && (instruction.operation instanceof Operation.Arithmetic
                                || instruction.operation instanceof Operation.ExactArithmetic)
                ? variableOperand(instruction)
                : null;
        return operand != null ? whyNotConstantIndex(operand) : index instanceof Phi ? LOOP : whyNotConstant(index);
    }

    private static @Nullable Value variableOperand(Instruction instruction) {
        return Arrays.stream(instruction.inputs)
                .filter(Variable.class::isInstance)
                .findFirst()
                .orElse(null);
    }

    private static Advice ofField(Field field, Value[] holder) {
        String name = "field `" + field.getName() + "`";
        Class<?> type = field.getType();
        if (holder.length > 0 && !(holder[0] instanceof Constant)) {
            return Node.class.isAssignableFrom(field.getDeclaringClass())
                    ? whyNotConstant(holder[0])
                    : new Advice("it comes from " + name + " of an object that is only known at run time", CACHE);
        } else if (Site.isFramework(field.getDeclaringClass()) || Members.isPlatform(field.getDeclaringClass())) {
            return new Advice("it comes from a variable that changes", CACHE);
        } else if (NodeInterface.class.isAssignableFrom(type)) {
            return new Advice(name + " is neither final nor @Child", "Mark the field @Child.");
        } else if (type.isArray() && NodeInterface.class.isAssignableFrom(type.getComponentType())) {
            return new Advice(name + " is neither final nor @Children", "Mark the field @Children.");
        }
        return new Advice(
                name + " is neither final nor @CompilationFinal",
                "Make the field final, or @CompilationFinal if it is set late.");
    }

    private static Advice ofElement(Value array, Value index) {
        if (!(array instanceof Constant constant)) {
            return whyNotConstant(array);
        } else if (constant.stableDimensions > 0) {
            return whyNotConstantIndex(index);
        }
        return NodeInterface.class.isAssignableFrom(array.stamp().type().getComponentType())
                ? new Advice("the array of nodes is not marked @Children", "Mark the array's field @Children.")
                : new Advice(
                        "the array's elements can change",
                        "If they never do, mark the array's field @CompilationFinal(dimensions = 1).");
    }
}
