package dev.praline.object;

import dev.praline.internal.storage.ElementCache;
import dev.praline.internal.storage.Kind;
import dev.praline.internal.storage.Lookup;
import dev.praline.internal.storage.ObjectStorage;
import dev.praline.internal.storage.ReadCache;
import dev.praline.internal.storage.WriteCache;
import dev.praline.nodes.Node;
import dev.praline.nodes.UnexpectedResultException;
import org.jspecify.annotations.Nullable;

/**
 * The base class of guest objects with properties. Read and write them through the nested nodes: {@code create()}
 * gives a node for one site in a tree, and {@code getUncached()} a shared one for everywhere else.
 *
 * <p>Keys are compared with {@code equals}, and sites are fastest when they pass the same key object each time. A
 * {@code Long} key names an element; {@link GetElementNode} and {@link PutElementNode} are the fast way to those.
 * Values are never null.
 *
 * <p>Keep a subclass's constructor to storing its arguments, and short-lived objects are never allocated.
 */
public abstract class DynamicObject extends ObjectStorage {
    /** Creates an object with no properties. The shape must be one that {@link Shape.Builder#build} returned. */
    protected DynamicObject(Shape emptyShape) {
        super(emptyShape);
    }

    /** The shape now. Writing a property may change it. */
    public final Shape getShape() {
        return (Shape) layout;
    }

    /** Reads a property, giving a default value if there is none. */
    public static final class GetNode extends ReadCache {
        private static final GetNode UNCACHED = new GetNode(false);

        private GetNode(boolean cached) {
            super(cached);
        }

        public static GetNode create() {
            return new GetNode(true);
        }

        public static GetNode getUncached() {
            return UNCACHED;
        }

        /** The value, or else the default. For a shape and key that this site has cached, it is one field access. */
        @SuppressWarnings("NullAway") // Null comes back only if it was passed.
        public Object execute(DynamicObject receiver, Object key, Object defaultValue) {
            return read(receiver, key, defaultValue);
        }

        /** The value, or null if there is none. */
        public @Nullable Object executeOrNull(DynamicObject receiver, Object key) {
            return read(receiver, key, null);
        }

        /** Reads without boxing. Any other value, be it the default, comes back in the exception. */
        public long executeLong(DynamicObject receiver, Object key, Object defaultValue)
                throws UnexpectedResultException {
            return readBits(receiver, key, Kind.LONG, defaultValue);
        }

        /** Like {@link #executeLong}, for a double. */
        public double executeDouble(DynamicObject receiver, Object key, Object defaultValue)
                throws UnexpectedResultException {
            return Double.longBitsToDouble(readBits(receiver, key, Kind.DOUBLE, defaultValue));
        }
    }

    /** Sets a property, adding it if there is none. */
    public static final class PutNode extends WriteCache {
        private static final PutNode UNCACHED = new PutNode(false);

        private PutNode(boolean cached) {
            super(cached);
        }

        public static PutNode create() {
            return new PutNode(true);
        }

        public static PutNode getUncached() {
            return UNCACHED;
        }

        /** Sets the value. For a shape and key that this site has cached, compiled code looks nothing up. */
        public void execute(DynamicObject receiver, Object key, Object value) {
            write(receiver, key, Kind.REFERENCE, 0, value);
        }

        /** Writes a number that the caller has not boxed. */
        public void executeLong(DynamicObject receiver, Object key, long value) {
            write(receiver, key, Kind.LONG, value, null);
        }

        /** Writes a number that the caller has not boxed. */
        public void executeDouble(DynamicObject receiver, Object key, double value) {
            write(receiver, key, Kind.DOUBLE, Double.doubleToRawLongBits(value), null);
        }
    }

    /** Reads the value under a number key, giving a default value if there is none. */
    public static final class GetElementNode extends ElementCache {
        private static final GetElementNode UNCACHED = new GetElementNode(false);

        private GetElementNode(boolean cached) {
            super(cached);
        }

        public static GetElementNode create() {
            return new GetElementNode(true);
        }

        public static GetElementNode getUncached() {
            return UNCACHED;
        }

        /** The element, or else the default. */
        @SuppressWarnings("NullAway") // Null comes back only if it was passed.
        public Object execute(DynamicObject receiver, long index, Object defaultValue) {
            return read(receiver, index, defaultValue);
        }

        /** The value, or null if there is none. */
        public @Nullable Object executeOrNull(DynamicObject receiver, long index) {
            return read(receiver, index, null);
        }

        /** Reads without boxing. Any other value, be it the default, comes back in the exception. */
        public long executeLong(DynamicObject receiver, long index, Object defaultValue)
                throws UnexpectedResultException {
            return readLong(receiver, index, defaultValue);
        }
    }

    /** Sets the value under a number key. Dense keys from zero up share an array; any other key is allowed too. */
    public static final class PutElementNode extends ElementCache {
        private static final PutElementNode UNCACHED = new PutElementNode(false);

        private PutElementNode(boolean cached) {
            super(cached);
        }

        public static PutElementNode create() {
            return new PutElementNode(true);
        }

        public static PutElementNode getUncached() {
            return UNCACHED;
        }

        /** Sets the element. */
        public void execute(DynamicObject receiver, long index, Object value) {
            write(receiver, index, value);
        }

        /** Writes a number that the caller has not boxed. */
        public void executeLong(DynamicObject receiver, long index, long value) {
            writeLong(receiver, index, value);
        }
    }

    /** Tells whether an object has a key. */
    public static final class ContainsKeyNode extends ReadCache {
        private static final ContainsKeyNode UNCACHED = new ContainsKeyNode(false);

        private ContainsKeyNode(boolean cached) {
            super(cached);
        }

        public static ContainsKeyNode create() {
            return new ContainsKeyNode(true);
        }

        public static ContainsKeyNode getUncached() {
            return UNCACHED;
        }

        public boolean execute(DynamicObject receiver, Object key) {
            return read(receiver, key, null) != null;
        }
    }

    /** Removes a key. Unless that is an element, the object becomes a dictionary. */
    public static final class RemoveKeyNode extends Node {
        private static final RemoveKeyNode INSTANCE = new RemoveKeyNode();

        private RemoveKeyNode() {}

        public static RemoveKeyNode create() {
            return INSTANCE;
        }

        public static RemoveKeyNode getUncached() {
            return INSTANCE;
        }

        /** Returns whether the object had the key. */
        public boolean execute(DynamicObject receiver, Object key) {
            return Lookup.remove(receiver, key);
        }

        @Override
        public boolean isAdoptable() {
            return false;
        }
    }

    /** Lists an object's keys. */
    public static final class GetKeyArrayNode extends Node {
        private static final GetKeyArrayNode INSTANCE = new GetKeyArrayNode();

        private GetKeyArrayNode() {}

        public static GetKeyArrayNode create() {
            return INSTANCE;
        }

        public static GetKeyArrayNode getUncached() {
            return INSTANCE;
        }

        /** Returns the number keys in ascending order, then the others in the order of their addition. */
        public Object[] execute(DynamicObject receiver) {
            return Lookup.keys(receiver);
        }

        @Override
        public boolean isAdoptable() {
            return false;
        }
    }
}
