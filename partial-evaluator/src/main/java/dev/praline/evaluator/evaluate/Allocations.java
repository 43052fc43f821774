package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Contents;
import dev.praline.evaluator.graph.Layout;
import dev.praline.evaluator.graph.Materialization;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Stamp;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Virtual;
import java.util.List;

/** Turns virtual objects into real ones, on one path. */
final class Allocations {
    private Allocations() {}

    /** Allocates the object and all virtual objects that it reaches. */
    static void materialize(Path path, Virtual object) {
        for (Materialization.Step step : Materialization.plan(List.of(object), path.heap.view())) {
            if (step instanceof Materialization.Construct construct) {
                construct(path, construct);
            } else if (step instanceof Materialization.CreateArray create) {
                Stamp stamp = create.object().stamp();
                Value array = ArrayAccess.allocate(path, stamp.type(), Constant.of(create.length()));
                escape(path, create.object(), array);
            } else if (step instanceof Materialization.SetField store) {
                Value holder = path.resolved(store.object());
                Value value = path.real(store.value());
                path.append(new Operation.StoreField(store.field()), Stamp.VOID, holder, value);
                FieldAccess.noteInitialValue(path, store.field(), holder, value);
            } else if (step instanceof Materialization.SetElement store) {
                Class<?> element =
                        ArrayAccess.erased(store.object().stamp().type().getComponentType());
                Value array = path.resolved(store.object());
                Value index = Constant.of(store.index());
                Value value = path.real(store.value());
                path.append(new Operation.StoreElement(element), Stamp.VOID, array, index, value);
                path.loads = path.loads.afterLoad(element, array, index, value);
            }
        }
    }

    private static void escape(Path path, Virtual object, Value allocation) {
        path.heap.set(object, new Contents.Escaped(allocation));
        if (path.evaluation.origins != null) {
            path.evaluation.origins.materialized(object, allocation);
        }
    }

    private static void construct(Path path, Materialization.Construct step) {
        Layout layout = step.layout();
        Value[] arguments = new Value[step.arguments().length];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = path.real(step.arguments()[i]);
        }
        Value object =
                path.append(new Operation.NewObject(layout), step.object().stamp(), arguments);
        escape(path, step.object(), object);
        for (int field = 0; field < layout.fields().size(); field++) {
            if (layout.parameters()[field] >= 0) {
                FieldAccess.noteInitialValue(
                        path, layout.fields().get(field), object, layout.initialValue(field, arguments));
            }
        }
    }
}
