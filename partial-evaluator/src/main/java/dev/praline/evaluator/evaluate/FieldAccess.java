package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Contents;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Stamp;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Virtual;
import dev.praline.evaluator.jvm.Members;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/** Evaluates the four field instructions. Each returns whether the path goes on. */
final class FieldAccess {
    private FieldAccess() {}

    static boolean load(Path path, Field field, int index) {
        Value holder = popHolder(path, field, index);
        if (holder == null) {
            return false;
        }
        path.frame.push(valueOf(path, field, holder));
        return true;
    }

    private static Value valueOf(Path path, Field field, Value holder) {
        if (holder instanceof Virtual object) {
            Contents.Fields fields = (Contents.Fields) path.heap.get(object);
            return fields.values()[fields.layout().fields().indexOf(field)];
        }
        Constant constant =
                holder instanceof Constant known ? path.evaluation.constants.field(field, known.object) : null;
        if (constant != null) {
            return constant;
        }
        Operation load = new Operation.LoadField(field);
        Stamp stamp = Stamp.declared(field.getType());
        Value[] inputs = Members.isStatic(field) ? new Value[0] : new Value[] {holder};
        if (Constants.isReallyFinal(field)) {
            return path.pure(field, load, stamp, inputs);
        } else if (isVolatile(field)) {
            path.loads = KnownLoads.NONE;
            return path.append(load, stamp, inputs);
        }
        Value value = path.loads.find(field, holder, Constant.NULL);
        if (value == null) {
            value = path.append(load, stamp, inputs);
            path.loads = path.loads.afterLoad(field, holder, Constant.NULL, value);
        }
        return value;
    }

    static boolean store(Path path, Field field, int index) {
        Value value = path.pop();
        Value holder = popHolder(path, field, index);
        if (holder == null) {
            return false;
        } else if (holder instanceof Virtual object) {
            path.heap.set(
                    object,
                    ((Contents.Fields) path.heap.get(object)).layout().fields().indexOf(field),
                    value);
            return true;
        } else if (holder instanceof Constant known && path.evaluation.constants.field(field, known.object) != null) {
            // Later reads would fold to the old value.
            path.deoptimize(Departure.invalidating("a write to the constant " + field.getName(), path.place(index)));
            return false;
        }
        Value stored = path.real(value);
        Value[] inputs = Members.isStatic(field) ? new Value[] {stored} : new Value[] {holder, stored};
        Instruction store = path.append(new Operation.StoreField(field), Stamp.VOID, inputs);
        path.loads = isVolatile(field) ? KnownLoads.NONE : path.loads.afterStore(field, holder, Constant.NULL, stored);
        store.state = path.resumeBefore(index + 1);
        return true;
    }

    /** Notes what a field of an object holds that was allocated just now. */
    static void noteInitialValue(Path path, Field field, Value holder, Value value) {
        if (Constants.isReallyFinal(field)) {
            path.evaluation.facts.remember(field, new Value[] {holder}, value, path.scope);
        } else {
            path.loads = path.loads.afterLoad(field, holder, Constant.NULL, value);
        }
    }

    /** Null's constant for a static field, and null if the path has ended. */
    private static @Nullable Value popHolder(Path path, Field field, int index) {
        if (Members.isStatic(field)) {
            return Constant.NULL;
        }
        Value holder = path.pop();
        if (!path.checkNotNull(holder, index)) {
            return null;
        } else if (path.stamp(holder).excludes(field.getDeclaringClass())) {
            path.deoptimize(Departure.keepingCode("contradicting types", path.place(index)));
            return null;
        }
        return holder;
    }

    private static boolean isVolatile(Field field) {
        return Modifier.isVolatile(field.getModifiers());
    }
}
