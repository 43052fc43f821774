package dev.praline.nodes.standard;

import dev.praline.internal.diagnostics.Specializations;
import dev.praline.internal.runtime.Engine;
import dev.praline.nodes.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ways to store a value, as bits, so that a node can keep the set that it has seen. */
final class Kinds {
    static final int NONE = 0;
    static final int LONG = 1;
    static final int DOUBLE = 2;
    static final int BOOLEAN = 4;
    static final int OBJECT = 8;

    private Kinds() {}

    static int of(@Nullable Object value) {
        if (value instanceof Long) {
            return LONG;
        } else if (value instanceof Double) {
            return DOUBLE;
        }
        return value instanceof Boolean ? BOOLEAN : OBJECT;
    }

    static List<String> names(int kinds) {
        List<String> names = new ArrayList<>(List.of("long", "double", "boolean", "object"));
        for (int bit = names.size() - 1; bit >= 0; bit--) {
            if ((kinds & 1 << bit) == 0) {
                names.remove(bit);
            }
        }
        return names;
    }

    /** Returns the node's new kinds, and tells whoever watches it. */
    static int changed(Node node, int before, int after) {
        Engine watching = before == after ? null : Engine.watching(node);
        if (watching != null) {
            watching.reportRewrite(node, Specializations.change(names(before), names(after)));
        }
        return after;
    }

    /** The narrowest kind that holds the value and all that {@code kind} holds. */
    static int widen(int kind, Object value) {
        return kind == NONE || kind == of(value) ? of(value) : OBJECT;
    }
}
