package dev.praline.nodes;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The child fields of one node class, superclass first. */
final class ChildFields {
    private static final ClassValue<Field[]> FIELDS = new ClassValue<>() {
        @Override
        protected Field[] computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            if (type != Node.class) {
                Collections.addAll(fields, get(type.getSuperclass()));
                for (Field field : type.getDeclaredFields()) {
                    if (holdsChildren(field)) {
                        fields.add(opened(field));
                    }
                }
            }
            return fields.toArray(new Field[0]);
        }
    };

    private final Field[] fields;

    private ChildFields(Field[] fields) {
        this.fields = fields;
    }

    static ChildFields of(Node node) {
        return new ChildFields(FIELDS.get(node.getClass()));
    }

    private static boolean holdsChildren(Field field) {
        Class<?> type = field.getType();
        return !type.isPrimitive()
                && field.isAnnotationPresent(type.isArray() ? Node.Children.class : Node.Child.class);
    }

    private static Field opened(Field field) {
        Class<?> holder = field.getDeclaringClass();
        if (!field.getType().isArray() && Modifier.isFinal(field.getModifiers())) {
            throw new IllegalStateException("The @Child field " + holder.getName() + "." + field.getName()
                    + " is final, so its node could not be replaced. Remove 'final'.");
        }
        if (!field.trySetAccessible()) {
            throw new IllegalStateException("Praline cannot reach the children of " + holder.getName() + ". Add 'opens "
                    + holder.getPackageName() + " to dev.praline, dev.praline.evaluator;' to " + holder.getModule());
        }
        return field;
    }

    List<Node> childrenOf(Node node) {
        List<Node> children = new ArrayList<>();
        for (Field field : fields) {
            Object value = read(field, node);
            if (value instanceof Node child) {
                children.add(child);
            } else if (value instanceof Object[] array) {
                for (Object element : array) {
                    if (element instanceof Node child) {
                        children.add(child);
                    }
                }
            }
        }
        return children;
    }

    /** Returns whether the parent still had the old child. */
    boolean replace(Node parent, Node old, Node replacement) {
        for (Field field : fields) {
            Object value = read(field, parent);
            if (value == old) {
                write(field, parent, fitting(replacement, field.getType(), field));
                return true;
            }
            if (value instanceof Object[] array) {
                for (int i = 0; i < array.length; i++) {
                    if (array[i] == old) {
                        array[i] = fitting(replacement, array.getClass().getComponentType(), field);
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** Gives a shallow copy children of its own. */
    void copyChildren(Node copy) {
        for (Field field : fields) {
            Object value = read(field, copy);
            if (value instanceof Node child) {
                write(field, copy, copyOf(child));
            } else if (value instanceof Object[] array) {
                Object[] copies = array.clone();
                for (int i = 0; i < copies.length; i++) {
                    if (copies[i] instanceof Node child) {
                        copies[i] = copyOf(child);
                    }
                }
                write(field, copy, copies);
            }
        }
    }

    private static Node copyOf(Node child) {
        return child.isAdoptable() ? child.deepCopy() : child;
    }

    private static Node fitting(Node replacement, Class<?> type, Field field) {
        if (!type.isInstance(replacement)) {
            throw new IllegalArgumentException(replacement + " does not fit the field "
                    + field.getDeclaringClass().getName() + "." + field.getName() + ", which takes a "
                    + type.getName());
        }
        return replacement;
    }

    private static @Nullable Object read(Field field, Node node) {
        try {
            return field.get(node);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field + " was opened", e);
        }
    }

    private static void write(Field field, Node node, Object value) {
        try {
            field.set(node, value);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field + " was opened", e);
        }
    }
}
