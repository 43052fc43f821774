package dev.praline.tiny.nodes;

import dev.praline.dsl.Fallback;
import dev.praline.dsl.NodeChild;
import dev.praline.dsl.TypeSystemReference;
import dev.praline.nodes.standard.ExpressionNode;
import dev.praline.tiny.runtime.GuestError;

/** An operator on two numbers. */
@TypeSystemReference(Types.class)
@NodeChild("left")
@NodeChild("right")
public abstract class BinaryNode extends ExpressionNode {
    BinaryNode() {}

    @Fallback
    Object notNumbers(Object left, Object right) {
        throw GuestError.at(this, "Expected two numbers, but got ", left, " and ", right);
    }
}
