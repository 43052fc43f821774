package dev.praline.evaluator.resume;

import dev.praline.evaluator.graph.Boxed;
import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Contents;
import dev.praline.evaluator.graph.JvmFrame;
import dev.praline.evaluator.graph.Materialization;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Variable;
import dev.praline.evaluator.graph.Virtual;
import dev.praline.evaluator.jvm.Bits;
import dev.praline.evaluator.jvm.Kind;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns the values of a state into real ones: objects for the virtual objects, and activations for the frames. */
final class Rebuilder {
    private final Map<Virtual, Contents> heap;
    private final RunTimeValues values;
    private final Map<Virtual, Object> objects = new HashMap<>();

    Rebuilder(Map<Virtual, Contents> heap, RunTimeValues values) {
        this.heap = heap;
        this.values = values;
    }

    void carryOut(List<Materialization.Step> steps) throws Throwable {
        for (Materialization.Step step : steps) {
            if (step instanceof Materialization.Construct construct) {
                Constructor<?> constructor = construct.layout().constructor();
                @Nullable Object[] arguments = new Object[constructor.getParameterCount()];
                Class<?>[] types = constructor.getParameterTypes();
                for (int i = 0; i < arguments.length; i++) {
                    arguments[i] = reflected(construct.arguments()[i], types[i]);
                }
                objects.put(construct.object(), Calls.construct(constructor, arguments));
            } else if (step instanceof Materialization.CreateArray array) {
                Class<?> element = array.object().stamp().type().getComponentType();
                objects.put(array.object(), Array.newInstance(element, array.length()));
            } else if (step instanceof Materialization.SetField store) {
                Field field = store.field();
                field.setAccessible(true);
                field.set(reference(store.object()), reflected(store.value(), field.getType()));
            } else if (step instanceof Materialization.SetElement store) {
                Object array = Objects.requireNonNull(reference(store.object()));
                if (array instanceof @Nullable Object[] elements) {
                    elements[store.index()] = reference(store.value());
                } else {
                    ArrayElements.store(array, store.index(), bits(store.value()));
                }
            }
        }
    }

    Activation activation(JvmFrame frame) {
        Activation activation = new Activation(frame.code, frame.index);
        for (int slot = 0; slot < frame.locals.length; slot++) {
            Value value = frame.locals[slot];
            if (value != null) {
                push(activation, value);
                activation.store(value.kind(), slot);
            }
        }
        for (Value value : frame.stack) {
            if (value != null) {
                push(activation, value);
            }
        }
        return activation;
    }

    private void push(Activation activation, Value value) {
        if (value.kind() == Kind.REFERENCE) {
            activation.pushReference(reference(value));
        } else {
            activation.push(value.kind(), bits(value));
        }
    }

    private @Nullable Object reflected(Value value, Class<?> type) {
        return type.isPrimitive() ? Bits.box(type, bits(value)) : reference(value);
    }

    private long bits(Value value) {
        return value instanceof Constant constant ? constant.bits : values.bits((Variable) value);
    }

    private @Nullable Object reference(Value value) {
        if (value instanceof Constant constant) {
            return constant.object;
        } else if (value instanceof Variable variable) {
            return values.reference(variable);
        } else if (value instanceof Boxed boxed) {
            return Bits.box(boxed.type, bits(boxed.value));
        }
        Contents contents = heap.get(value);
        if (contents instanceof Contents.Escaped escaped) {
            return reference(escaped.object());
        }
        // Until its constructor is called, an object's place is held by anything with its identity.
        return contents instanceof Contents.Uninitialized ? value : Objects.requireNonNull(objects.get(value));
    }
}
