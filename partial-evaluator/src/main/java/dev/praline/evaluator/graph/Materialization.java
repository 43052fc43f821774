package dev.praline.evaluator.graph;

import dev.praline.evaluator.jvm.Kind;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Plans how virtual objects become real ones, cycles included. The evaluator turns the steps into instructions, and
 * the resumer carries them out. A step names only virtual objects that have escaped or that an earlier step allocated.
 */
public final class Materialization {
    /** One step of a plan. */
    public sealed interface Step {}

    /** Calls the layout's constructor. */
    public record Construct(Virtual object, Layout layout, Value[] arguments) implements Step {}

    /** Allocates an array, whose class is that of the object's stamp. */
    public record CreateArray(Virtual object, int length) implements Step {}

    /** Sets a field that is not final. */
    public record SetField(Virtual object, Field field, Value value) implements Step {}

    /** Sets an element. */
    public record SetElement(Virtual object, int index, Value value) implements Step {}

    private final Map<Virtual, Contents> heap;
    private final List<Step> steps = new ArrayList<>();
    private final Deque<Step> stores = new ArrayDeque<>();
    private final Set<Virtual> begun = new HashSet<>();
    private final Set<Virtual> allocated = new HashSet<>();

    private Materialization(Map<Virtual, Contents> heap) {
        this.heap = heap;
    }

    /** The steps for these objects and all that they reach. It leaves out those that are uninitialized. */
    public static List<Step> plan(Collection<Virtual> roots, Map<Virtual, Contents> heap) {
        Materialization plan = new Materialization(heap);
        for (Virtual root : roots) {
            plan.allocate(root);
        }
        while (!plan.stores.isEmpty()) {
            Step store = plan.stores.remove();
            plan.allocate(store instanceof SetField field ? field.value : ((SetElement) store).value);
            plan.steps.add(store);
        }
        return plan.steps;
    }

    private void allocate(Value value) {
        if (!(value instanceof Virtual object) || !begun.add(object)) {
            return;
        }
        Contents contents = heap.get(object);
        if (contents instanceof Contents.Fields fields) {
            construct(object, fields.layout(), fields.values());
        } else if (contents instanceof Contents.Elements elements) {
            Value[] values = elements.values();
            steps.add(new CreateArray(object, values.length));
            for (int i = 0; i < values.length; i++) {
                if (!(values[i] instanceof Constant constant && constant.isInitial())) {
                    stores.add(new SetElement(object, i, values[i]));
                }
            }
        }
        allocated.add(object);
    }

    private void construct(Virtual object, Layout layout, Value[] values) {
        Class<?>[] types = layout.constructor().getParameterTypes();
        Value[] arguments = new Value[types.length];
        for (int parameter = 0; parameter < types.length; parameter++) {
            Value argument = argumentFor(parameter, types[parameter], layout, values);
            arguments[parameter] = argument == null ? Constant.initial(Kind.of(types[parameter])) : argument;
            allocate(arguments[parameter]);
        }
        steps.add(new Construct(object, layout, arguments));
        for (int field = 0; field < values.length; field++) {
            if (!layout.isFinal(field) && !values[field].equals(layout.initialValue(field, arguments))) {
                stores.add(new SetField(object, layout.fields().get(field), values[field]));
            }
        }
    }

    /** A final field dictates the argument. Any other takes it if it can, which saves a store. */
    private @Nullable Value argumentFor(int parameter, Class<?> type, Layout layout, Value[] values) {
        Value argument = null;
        for (int field = 0; field < values.length; field++) {
            if (layout.parameters()[field] == parameter) {
                if (layout.isFinal(field)) {
                    return values[field];
                } else if (layout.fields().get(field).getType() == type && canAllocateNow(values[field])) {
                    argument = values[field];
                }
            }
        }
        return argument;
    }

    /** False if that would take an object whose own constructor call is still waiting for its arguments. */
    private boolean canAllocateNow(Value value) {
        if (!(value instanceof Virtual object) || allocated.contains(object)) {
            return true;
        } else if (begun.contains(object)) {
            return false;
        }
        if (heap.get(object) instanceof Contents.Fields fields) {
            for (int field = 0; field < fields.values().length; field++) {
                if (fields.layout().isFinal(field) && !canAllocateNow(fields.values()[field])) {
                    return false;
                }
            }
        }
        return true;
    }
}
