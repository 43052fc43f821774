package dev.praline.processor.emit;

import java.util.List;
import javax.lang.model.type.TypeMirror;

/**
 * A generated method in which the operands have been computed.
 *
 * @param frame its frame, or the null literal
 */
record Site(Body body, Value frame, List<Value> operands, Outcome outcome) {
    /** What a method returns, and whether it throws {@code UnexpectedResultException} for anything else. */
    record Outcome(TypeMirror type, boolean mayReject) {}

    Site withOperands(List<Value> values) {
        return new Site(body, frame, List.copyOf(values), outcome);
    }

    List<TypeMirror> operandTypes() {
        return operands.stream().map(Value::type).toList();
    }
}
