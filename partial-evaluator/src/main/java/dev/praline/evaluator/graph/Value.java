package dev.praline.evaluator.graph;

import dev.praline.evaluator.jvm.Kind;
import dev.praline.evaluator.jvm.Operator;
import org.jspecify.annotations.Nullable;

/** A value of the graph. Only constants are ever equal without being the same. */
public abstract sealed class Value permits Constant, Variable, Virtual, Boxed {
    private final Stamp stamp;

    Value(Stamp stamp) {
        this.stamp = stamp;
    }

    public final Stamp stamp() {
        return stamp;
    }

    public final Kind kind() {
        return stamp.kind();
    }

    /** The operands, if this is the result of the operator. */
    public final Value @Nullable [] operandsOf(Operator operator) {
        return this instanceof Instruction instruction
                        && instruction.operation instanceof Operation.Arithmetic arithmetic
                        && arithmetic.operator() == operator
                ? instruction.inputs
                : null;
    }
}
