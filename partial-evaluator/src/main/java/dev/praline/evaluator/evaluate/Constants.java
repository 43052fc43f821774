package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.jvm.Members;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads constants from the running program. Each location is read once in an evaluation, so that the graph is
 * consistent while other threads change the tree.
 */
final class Constants {
    /** A field of an object, or an index in an array. */
    private record Location(@Nullable Object holder, Object part) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Location location && holder == location.holder && part.equals(location.part);
        }

        @Override
        public int hashCode() {
            return 31 * System.identityHashCode(holder) + part.hashCode();
        }
    }

    private final Dialect dialect;
    private final Map<Location, Constant> read = new HashMap<>();
    private final Map<Field, Integer> dimensions = new IdentityHashMap<>();
    private final Set<Class<?>> initialized = new HashSet<>();

    Constants(Dialect dialect) {
        this.dialect = dialect;
    }

    /** The field's value if it is a constant. The holder is null for a static field. */
    @Nullable
    Constant field(Field field, @Nullable Object holder) {
        int stable = dimensionsOf(field);
        if (stable < 0) {
            return null;
        }
        Location location = new Location(holder, field);
        Constant value = read.get(location);
        if (value == null) {
            try {
                value = Constant.reflected(field.getType(), field.get(holder), stable);
            } catch (IllegalAccessException closed) {
                return null;
            }
            remember(location, value);
        }
        return value;
    }

    /** An element of an array that has stable dimensions. The index is in bounds. */
    Constant element(Constant array, int index) {
        Object object = Objects.requireNonNull(array.object);
        Location location = new Location(object, index);
        Constant value = read.get(location);
        if (value == null) {
            Class<?> type = object.getClass().getComponentType();
            value = Constant.reflected(type, Array.get(object, index), array.stableDimensions - 1);
            remember(location, value);
        }
        return value;
    }

    private void remember(Location location, Constant value) {
        // Nodes publish a cache before the state that enables it, so reads must stay in order.
        VarHandle.acquireFence();
        read.put(location, value);
    }

    private int dimensionsOf(Field field) {
        Integer known = dimensions.get(field);
        if (known == null) {
            known = Members.isPlatform(field.getDeclaringClass()) ? -1 : dialect.constantDimensions(field);
            if (known < 0 && isReallyFinal(field)) {
                // This is the table that javac makes for a switch on an enum.
                known = field.isSynthetic() && field.getName().startsWith("$SwitchMap$") ? 1 : 0;
            }
            dimensions.put(field, known);
        }
        return known;
    }

    /** The standard streams are final, and yet can be set. */
    static boolean isReallyFinal(Field field) {
        return Modifier.isFinal(field.getModifiers()) && field.getDeclaringClass() != System.class;
    }

    /** Initializes the class as its first use would, so that compiled code never has to. */
    void initialize(Class<?> type) {
        if (!type.isHidden() && !initialized.contains(type)) {
            try {
                Class.forName(type.getName(), true, type.getClassLoader());
            } catch (ClassNotFoundException e) {
                throw new NoClassDefFoundError(type.getName());
            } catch (Error e) {
                // The JVM wraps only the exceptions of an initializer, not its errors.
                throw e instanceof LinkageError ? e : new ExceptionInInitializerError(e);
            }
            initialized.add(type);
        }
    }
}
