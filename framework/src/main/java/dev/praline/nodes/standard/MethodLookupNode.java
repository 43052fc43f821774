package dev.praline.nodes.standard;

import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.nodes.ExplodeLoop;
import dev.praline.nodes.Node;
import dev.praline.object.DynamicObject;
import dev.praline.object.Shape;
import org.jspecify.annotations.Nullable;

/**
 * Finds the method of one name, and caches it for the first few shapes or classes that a site meets. An object's class
 * is the {@linkplain Shape#getDynamicType dynamic type} of its shape. A class's methods must never change.
 *
 * @param <M> the language's methods
 */
public abstract class MethodLookupNode<M> extends Node {
    private static final int LIMIT = 8;

    private final Object name;

    @CompilationFinal
    private @Nullable Entry<M> entries;

    @CompilationFinal
    private boolean overflowed;

    private record Entry<M>(
            Object key, @Nullable M method, @Nullable Entry<M> next) {}

    /** @param name the key that a property of this name would have */
    protected MethodLookupNode(Object name) {
        this.name = name;
    }

    /** A node for classes that are {@link ClassTable}s of these methods. */
    public static <M> MethodLookupNode<M> create(Object name) {
        return new MethodLookupNode<>(name) {
            @Override
            @SuppressWarnings("unchecked") // The caller names the type of its language's methods.
            protected @Nullable M findMethod(Object type, Object methodName) {
                return type instanceof ClassTable<?> table ? (M) table.findMethod(methodName) : null;
            }
        };
    }

    /** The method that a class has or inherits, or null. It is never called from compiled code itself. */
    protected abstract @Nullable M findMethod(Object type, Object methodName);

    /** The object's method, or null if its class has none or a property of its own hides it. */
    public final @Nullable M forObject(DynamicObject receiver) {
        // This is the shape, without the cast that getShape() would leave in compiled code.
        return lookUp(receiver.layout, receiver);
    }

    /** The method of a class, as for a call of {@code super}. */
    public final @Nullable M forClass(Object type) {
        return lookUp(type, null);
    }

    @ExplodeLoop
    private @Nullable M lookUp(Object key, @Nullable DynamicObject receiver) {
        for (Entry<M> entry = entries; entry != null; entry = entry.next) {
            if (entry.key == key) {
                return entry.method;
            }
        }
        if (!overflowed) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            remember(key, search(key, receiver));
        }
        return search(key, receiver);
    }

    @Boundary
    private @Nullable M search(Object key, @Nullable DynamicObject receiver) {
        if (receiver == null) {
            return findMethod(key, name);
        }
        Object type = receiver.getShape().getDynamicType();
        return type == null || DynamicObject.ContainsKeyNode.getUncached().execute(receiver, name)
                ? null
                : findMethod(type, name);
    }

    private synchronized void remember(Object key, @Nullable M method) {
        int count = 0;
        for (Entry<M> entry = entries; entry != null; entry = entry.next) {
            count++;
        }
        // A dictionary's shape does not tell which properties the object has.
        if (count == LIMIT || (key instanceof Shape shape && shape.isDictionary())) {
            overflowed = true;
        } else {
            entries = new Entry<>(key, method, entries);
        }
    }

    /** A copy of a tree is made to see other objects. */
    @Override
    public Node copy() {
        MethodLookupNode<?> copy = (MethodLookupNode<?>) super.copy();
        copy.entries = null;
        copy.overflowed = false;
        return copy;
    }
}
