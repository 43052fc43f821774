package dev.praline.nodes.standard;

import dev.praline.nodes.Node;
import dev.praline.object.DynamicObject;
import org.jspecify.annotations.Nullable;

/** Reads and writes one member of {@link StandardObject}s for a sender outside their language. */
final class MemberNode extends Node {
    private final String name;
    private final Object key;

    @Child
    private DynamicObject.GetNode get;

    @Child
    private DynamicObject.PutNode put;

    @Child
    private ImportNode importer;

    @Child
    private @Nullable MethodLookupNode<Object> methods;

    private MemberNode(
            String name,
            Object key,
            DynamicObject.GetNode get,
            DynamicObject.PutNode put,
            ImportNode importer,
            @Nullable MethodLookupNode<Object> methods) {
        this.name = name;
        this.key = key;
        this.get = get;
        this.put = put;
        this.importer = importer;
        this.methods = methods;
    }

    static MemberNode create(StandardObject object, String name) {
        Object key = object.toKey(name);
        return new MemberNode(
                name,
                key,
                DynamicObject.GetNode.create(),
                DynamicObject.PutNode.create(),
                object.importer(true),
                MethodLookupNode.create(key));
    }

    /** A node for one use. */
    static MemberNode uncached(StandardObject object, String name) {
        return new MemberNode(
                name,
                object.toKey(name),
                DynamicObject.GetNode.getUncached(),
                DynamicObject.PutNode.getUncached(),
                object.importer(false),
                null);
    }

    /** Names are compared by identity, which costs nothing where the sender's is a constant. */
    @SuppressWarnings("StringEquality")
    boolean isFor(String member) {
        return name == member;
    }

    /** The property, or else the bound method, or else null. */
    @Nullable
    Object read(StandardObject object) {
        Object value = get.executeOrNull(object, key);
        if (value != null) {
            return value;
        }
        ClassTable<Object> table = object.classTable();
        if (table == null) {
            return null;
        }
        Object method = methods == null ? table.findMethod(key) : methods.forObject(object);
        return method == null ? null : table.bind(method, object);
    }

    void write(StandardObject object, Object value) {
        put.execute(object, key, importer.importValue(value));
    }
}
