package dev.praline.internal.diagnostics;

import dev.praline.dsl.SpecializationBits;
import dev.praline.nodes.Node;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the specializations of generated nodes from their fields, so that the nodes need no code for it. */
public final class Specializations {
    private Specializations() {}

    /** Empty for a node that is not generated, has no state, or is in a package that is not open to the framework. */
    public static List<String> activeIn(Node node) {
        SpecializationBits layout = node.getClass().getAnnotation(SpecializationBits.class);
        if (layout == null) {
            return List.of();
        }
        try {
            String[] names = layout.names();
            int[] bits = layout.bits();
            String[] caches = layout.caches();
            List<String> active = new ArrayList<>();
            for (int i = 0; i < names.length; i++) {
                if (read(node, layout.fields()[bits[i] / Integer.SIZE]) instanceof Integer word
                        && (word & 1 << (bits[i] % Integer.SIZE)) != 0) {
                    boolean cached = caches.length > 0 && !caches[i].isEmpty();
                    active.addAll(cache(names[i], cached ? length(read(node, caches[i])) : 1));
                }
            }
            return active;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(node.getClass() + " does not fit its annotation", e);
        }
    }

    /** A specialization with this many instances, as a list of at most one name. */
    public static List<String> cache(String name, int instances) {
        return instances == 0 ? List.of() : List.of(instances == 1 ? name : name + " x" + instances);
    }

    /** Words a change of a node's specializations. */
    public static String change(List<String> before, List<String> after) {
        return before.equals(after) ? join(after) + " (adjusted)" : join(before) + " -> " + join(after);
    }

    private static String join(List<String> names) {
        return names.isEmpty() ? "none" : String.join(", ", names);
    }

    /** An entry's link is its one field of its own class, which is private and so no cached value's. */
    private static int length(@Nullable Object first) throws ReflectiveOperationException {
        int length = 0;
        for (Object entry = first; entry != null; length++) {
            Class<?> type = entry.getClass();
            Field next = Arrays.stream(type.getDeclaredFields())
                    .filter(field -> field.getType() == type)
                    .findFirst()
                    .orElseThrow();
            entry = read(entry, next.getName());
        }
        return length;
    }

    private static @Nullable Object read(Object holder, String name) throws ReflectiveOperationException {
        Field field = holder.getClass().getDeclaredField(name);
        return field.trySetAccessible() ? field.get(holder) : null;
    }
}
