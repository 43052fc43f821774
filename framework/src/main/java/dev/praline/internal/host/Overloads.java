package dev.praline.internal.host;

import dev.praline.interop.ArityException;
import dev.praline.interop.UnsupportedTypeException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one name of a Java class stands for: the operations that a policy allows, of which a call picks one. */
final class Overloads {
    final Host host;
    final String name;
    final List<Operation> operations;

    private final Class<?> owner;

    /** The latest choice for a call outside any tree. Any thread's will do. */
    private volatile @Nullable ChosenCallNode latest;

    Overloads(Host host, Class<?> owner, String name, List<Operation> operations) {
        this.host = host;
        this.owner = owner;
        this.name = name;
        this.operations = operations;
    }

    /** An uncached call of the overload for these arguments. */
    ChosenCallNode choose(Object[] arguments) throws ArityException, UnsupportedTypeException {
        ChosenCallNode call = latest;
        if (call == null || !call.accepts(arguments)) {
            call = new ChosenCallNode(this, arguments, false);
            latest = call;
        }
        return call;
    }

    boolean hasOneWithoutParameters() {
        return operations.stream().anyMatch(operation -> operation.parameters.length == 0);
    }

    void checkArity(int count) throws ArityException {
        int min = Integer.MAX_VALUE;
        int max = 0;
        for (Operation operation : operations) {
            int declared = operation.parameters.length;
            min = Math.min(min, operation.isVarargs ? declared - 1 : declared);
            max = Math.max(max, operation.isVarargs ? Integer.MAX_VALUE : declared);
        }
        if (count < min || count > max) {
            throw ArityException.create(min, max == Integer.MAX_VALUE ? -1 : max, count);
        }
    }

    @Override
    public String toString() {
        return owner.getTypeName() + "." + name;
    }
}
