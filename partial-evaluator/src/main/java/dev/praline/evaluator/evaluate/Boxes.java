package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.graph.Boxed;
import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Stamp;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.jvm.Bits;
import org.jspecify.annotations.Nullable;

/** Boxing and unboxing. A box stays virtual until an instruction needs it. */
final class Boxes {
    private Boxes() {}

    static Value box(Class<?> type, Value value) {
        // The two booleans are worth knowing by identity.
        return type == boolean.class && value instanceof Constant constant
                ? Constant.reference(Bits.box(type, constant.bits))
                : new Boxed(type, value);
    }

    /** The value as a virtual box, if it is one or is a constant box. */
    static @Nullable Boxed asBox(Value value) {
        if (value instanceof Constant constant && constant.object != null) {
            Class<?> type = Bits.primitiveOf(constant.object.getClass());
            return type == null ? null : new Boxed(type, Constant.reflected(type, constant.object, 0));
        }
        return value instanceof Boxed boxed ? boxed : null;
    }

    /** The primitive in a box that is known to be of the type. */
    static Value unbox(Path path, Value box, Class<?> type) {
        Value current = path.known(box);
        Boxed boxed = asBox(current);
        if (boxed != null) {
            return path.known(boxed.value);
        } else if (current instanceof Instruction made && made.operation instanceof Operation.Box) {
            return path.known(made.inputs[0]);
        }
        return path.pure(Operation.Unbox.class, new Operation.Unbox(type), Stamp.declared(type), current);
    }

    static Value allocate(Path path, Boxed boxed) {
        Value value = path.known(boxed.value);
        if (value instanceof Constant constant) {
            return Constant.reference(Bits.box(boxed.type, constant.bits));
        } else if (value instanceof Instruction taken
                && taken.operation instanceof Operation.Unbox unbox
                && unbox.type() == boxed.type
                && boxed.type != boolean.class
                && boxed.stamp().includes(path.stamp(taken.inputs[0]))) {
            return taken.inputs[0];
        }
        return path.pure(boxed.type, new Operation.Box(boxed.type), boxed.stamp(), value);
    }
}
