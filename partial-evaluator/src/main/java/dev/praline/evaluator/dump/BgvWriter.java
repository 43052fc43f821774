package dev.praline.evaluator.dump;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Encodes diagrams in version 7 of the Ideal Graph Visualizer's binary format. Numbers are big-endian. Strings, classes
 * and node classes are spelled out at their first use, and named by an index into a pool after that.
 */
final class BgvWriter {
    private static final byte[] HEADER = {'B', 'I', 'G', 'V', 7, 0};

    private static final int BEGIN_GROUP = 0;
    private static final int BEGIN_GRAPH = 1;
    private static final int CLOSE_GROUP = 2;

    private static final int POOL_NEW = 0;
    private static final int POOL_STRING = 1;
    private static final int POOL_ENUM = 2;
    private static final int POOL_CLASS = 3;
    private static final int POOL_NULL = 5;
    private static final int POOL_NODE_CLASS = 6;
    private static final int POOL_SIZE = 8000;

    private static final int PLAIN_CLASS = 0;
    private static final int ENUM_CLASS = 1;

    private static final int PROPERTY_POOL = 0;
    private static final int PROPERTY_INT = 1;
    private static final int PROPERTY_DOUBLE = 3;

    private static final int MAX_EDGES = 0xffff;

    /** The visualizer colours an edge by these names. */
    private enum InputType {
        Value,
        State,
        Association
    }

    private record Entry(int type, Object key) {}

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final Map<Entry, Integer> pool = new HashMap<>();
    private int graphs;

    BgvWriter() {
        out.writeBytes(HEADER);
    }

    /** The bytes that were written since the last call. */
    byte[] take() {
        byte[] bytes = out.toByteArray();
        out.reset();
        return bytes;
    }

    void beginGroup(String name, Map<String, Object> properties) {
        out.write(BEGIN_GROUP);
        pooled(name);
        pooled(name);
        out.write(POOL_NULL); // A guest function is no Java method,
        integer(0); // and has no bytecode index.
        properties(properties);
    }

    void endGroup() {
        out.write(CLOSE_GROUP);
    }

    void graph(String title, Diagram diagram) {
        out.write(BEGIN_GRAPH);
        integer(graphs++);
        string(title.replace("%", "%%"));
        integer(0); // The title is a format with no arguments.
        properties(Map.of("blocks", diagram.blocks().size()));
        integer(diagram.nodes().size());
        diagram.nodes().forEach(this::node);
        integer(diagram.blocks().size());
        for (Diagram.Region block : diagram.blocks()) {
            integer(block.id());
            for (List<Integer> ids : List.of(block.nodes(), block.successors())) {
                integer(ids.size());
                ids.forEach(this::integer);
            }
        }
    }

    private void node(Diagram.Vertex node) {
        integer(node.id);
        nodeClass(node.type);
        out.write(node.hasPredecessor ? 1 : 0);
        properties(node.properties);
        for (List<Integer> edges : List.of(node.values, node.states, node.associations, node.successors)) {
            int count = Math.min(edges.size(), MAX_EDGES);
            twoBytes(count);
            edges.subList(0, count).forEach(this::integer);
        }
    }

    /** Every class of node has the same lists of edges, in the order in which {@link #node} writes them. */
    private void nodeClass(String name) {
        if (isNew(POOL_NODE_CLASS, name)) {
            if (isNew(POOL_CLASS, name)) {
                string(name);
                out.write(PLAIN_CLASS);
            }
            string("{p#label}");
            twoBytes(InputType.values().length);
            edgeList("values");
            inputType(InputType.Value);
            edgeList("state");
            inputType(InputType.State);
            edgeList("merge");
            inputType(InputType.Association);
            twoBytes(1);
            edgeList("next");
        }
    }

    private void edgeList(String name) {
        out.write(1);
        pooled(name);
    }

    @SuppressWarnings("EnumOrdinal") // The format names a constant by its position.
    private void inputType(InputType type) {
        if (isNew(POOL_ENUM, type)) {
            if (isNew(POOL_CLASS, InputType.class)) {
                string("InputType");
                out.write(ENUM_CLASS);
                integer(InputType.values().length);
                for (InputType each : InputType.values()) {
                    pooled(each.name());
                }
            }
            integer(type.ordinal());
        }
    }

    private void properties(Map<String, Object> properties) {
        twoBytes(properties.size());
        properties.forEach((name, value) -> {
            pooled(name);
            if (value instanceof Integer number) {
                out.write(PROPERTY_INT);
                integer(number);
            } else if (value instanceof Double number) {
                long bits = Double.doubleToLongBits(number);
                out.write(PROPERTY_DOUBLE);
                integer((int) (bits >>> Integer.SIZE));
                integer((int) bits);
            } else {
                out.write(PROPERTY_POOL);
                pooled(value.toString());
            }
        });
    }

    private void pooled(String text) {
        if (isNew(POOL_STRING, text)) {
            string(text);
        }
    }

    /** Writes a reference to a pool entry, and returns whether its content has to follow. A full pool starts anew. */
    private boolean isNew(int type, Object key) {
        Entry entry = new Entry(type, key);
        Integer known = pool.get(entry);
        if (known != null) {
            out.write(type);
            twoBytes(known);
            return false;
        }
        if (pool.size() == POOL_SIZE) {
            pool.clear();
        }
        out.write(POOL_NEW);
        twoBytes(pool.size());
        out.write(type);
        pool.put(entry, pool.size());
        return true;
    }

    private void string(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        integer(bytes.length);
        out.writeBytes(bytes);
    }

    private void integer(int value) {
        twoBytes(value >>> Short.SIZE);
        twoBytes(value);
    }

    private void twoBytes(int value) {
        out.write(value >>> Byte.SIZE);
        out.write(value);
    }
}
