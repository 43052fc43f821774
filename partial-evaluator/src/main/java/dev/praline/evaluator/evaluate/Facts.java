package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Stamp;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What branches have shown of values, and which pure instructions exist already. Each entry holds in the scope where it
 * was made and those that it dominates, so paths need not copy or merge any, and an abandoned attempt leaves no trace.
 */
final class Facts {
    /** Looking further back finds little, and would make a long function quadratic. */
    private static final int LOOK_BACK = 32;

    /** A value has the stamp and, if there is one, equals the constant. */
    record Fact(Stamp stamp, @Nullable Constant constant) {}

    private record Entry<T>(
            Scope scope, T content, @Nullable Entry<T> older) {}

    /** The operation is named by a key that compares by value, such as an operator or a field. */
    private record Computation(Object operation, Value[] inputs) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Computation that
                    && operation.equals(that.operation)
                    && Arrays.equals(inputs, that.inputs);
        }

        @Override
        public int hashCode() {
            return 31 * Arrays.hashCode(inputs) + operation.hashCode();
        }
    }

    private final List<@Nullable Entry<Fact>> byVariable = new ArrayList<>();
    private final Map<Computation, Entry<Value>> computed = new HashMap<>();

    @Nullable
    Fact about(Variable variable, Scope scope) {
        return variable.id < byVariable.size() ? find(byVariable.get(variable.id), scope) : null;
    }

    void learn(Variable variable, Fact fact, Scope scope) {
        while (byVariable.size() <= variable.id) {
            byVariable.add(null);
        }
        byVariable.set(variable.id, new Entry<>(scope, fact, byVariable.get(variable.id)));
    }

    @Nullable
    Value result(Object operation, Value[] inputs, Scope scope) {
        return find(computed.get(new Computation(operation, inputs)), scope);
    }

    void remember(Object operation, Value[] inputs, Value result, Scope scope) {
        Computation key = new Computation(operation, inputs);
        computed.put(key, new Entry<>(scope, result, computed.get(key)));
    }

    private static <T> @Nullable T find(@Nullable Entry<T> newest, Scope scope) {
        Entry<T> entry = newest;
        for (int i = 0; entry != null && i < LOOK_BACK; i++, entry = entry.older) {
            if (entry.scope.dominates(scope)) {
                return entry.content;
            }
        }
        return null;
    }
}
