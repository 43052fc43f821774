package dev.praline.tck.snippets;

import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.nodes.Node;
import dev.praline.nodes.NodeUtil;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the {@code @CompilationFinal} fields of a tree's nodes held at one moment. It points to faulty nodes. */
final class TreeState {
    private record Place(int node, Field field) {}

    private final Map<Place, String> values = new LinkedHashMap<>();

    TreeState(Node root) {
        List<Node> nodes = NodeUtil.findAllNodeInstances(root, Node.class);
        for (int index = 0; index < nodes.size(); index++) {
            Node node = nodes.get(index);
            for (Class<?> type = node.getClass(); type != Node.class; type = type.getSuperclass()) {
                for (Field field : type.getDeclaredFields()) {
                    if (field.isAnnotationPresent(CompilationFinal.class) && field.trySetAccessible()) {
                        values.put(new Place(index, field), read(field, node));
                    }
                }
            }
        }
    }

    /** Other objects show only their class, as two trees never share them. */
    private static String read(Field field, Node node) {
        try {
            Object value = field.get(node);
            boolean plain = value == null
                    || field.getType().isPrimitive()
                    || value instanceof Number
                    || value instanceof String
                    || value instanceof Enum;
            return plain ? String.valueOf(value) : "a " + value.getClass().getSimpleName();
        } catch (IllegalAccessException e) {
            throw new LinkageError(field + " was made accessible", e);
        }
    }

    /** Lines such as {@code AddNode.state: 1, then 3}. */
    List<String> differences(TreeState later) {
        List<String> differences = new ArrayList<>();
        values.forEach((place, before) -> {
            String after = later.values.getOrDefault(place, before);
            if (!after.equals(before)) {
                String owner = place.field.getDeclaringClass().getSimpleName();
                differences.add(owner + "." + place.field.getName() + ": " + before + ", then " + after);
            }
        });
        return differences;
    }
}
