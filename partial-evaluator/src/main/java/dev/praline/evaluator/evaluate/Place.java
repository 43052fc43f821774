package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.jvm.Members;
import dev.praline.evaluator.jvm.MethodCode;
import org.jspecify.annotations.Nullable;

/** An instruction, and the node on whose behalf it runs, if that is known and matters. */
public record Place(MethodCode code, int index, @Nullable Object node) {
    Place forAllNodes() {
        return new Place(code, index, null);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Place place && code == place.code && index == place.index && node == place.node;
    }

    @Override
    public int hashCode() {
        return 31 * (code.hashCode() + index) + System.identityHashCode(node);
    }

    @Override
    public String toString() {
        boolean ownCode = node == null || code.method().getDeclaringClass() == node.getClass();
        return code.describe(index) + (node == null || ownCode ? "" : " in " + Members.shortName(node.getClass()));
    }
}
