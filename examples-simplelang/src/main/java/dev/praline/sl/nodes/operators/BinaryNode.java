package dev.praline.sl.nodes.operators;

import dev.praline.dsl.ImportStatic;
import dev.praline.dsl.NodeChild;
import dev.praline.nodes.standard.ExpressionNode;
import dev.praline.sl.runtime.Numbers;

/** An operator that evaluates both of its operands, left first. */
@NodeChild("left")
@NodeChild("right")
@ImportStatic(Numbers.class)
public abstract class BinaryNode extends ExpressionNode {
    BinaryNode() {}
}
