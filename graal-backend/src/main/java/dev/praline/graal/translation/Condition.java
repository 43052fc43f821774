package dev.praline.graal.translation;

import dev.praline.evaluator.jvm.Relation;
import jdk.graal.compiler.nodes.ConstantNode;
import jdk.graal.compiler.nodes.LogicNode;
import jdk.graal.compiler.nodes.NodeView;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.calc.ConditionalNode;
import jdk.graal.compiler.nodes.calc.IntegerEqualsNode;
import jdk.graal.compiler.nodes.calc.IntegerLessThanNode;
import jdk.graal.compiler.nodes.calc.IsNullNode;
import jdk.graal.compiler.nodes.calc.ObjectEqualsNode;
import jdk.vm.ci.meta.JavaKind;

/** A test of Graal's, which has only some of the relations, and no values for truth. */
record Condition(LogicNode test, boolean negated) {
    static Condition compare(Relation relation, ValueNode x, ValueNode y) {
        return switch (relation) {
            case EQ -> new Condition(equal(x, y), false);
            case LT -> new Condition(IntegerLessThanNode.create(x, y, NodeView.DEFAULT), false);
            case GT -> compare(relation.mirrored(), y, x);
            case NE, GE, LE -> compare(relation.negated(), x, y).not();
        };
    }

    private static LogicNode equal(ValueNode x, ValueNode y) {
        if (x.getStackKind() != JavaKind.Object) {
            return IntegerEqualsNode.create(x, y, NodeView.DEFAULT);
        }
        return y.isNullConstant() ? IsNullNode.create(x) : new ObjectEqualsNode(x, y);
    }

    /** That an int is not zero. */
    static Condition of(ValueNode value) {
        if (value instanceof ConditionalNode choice
                && choice.trueValue().isConstant()
                && choice.falseValue().isConstant()
                && choice.trueValue().isDefaultConstant() != choice.falseValue().isDefaultConstant()) {
            return new Condition(choice.condition(), choice.trueValue().isDefaultConstant());
        }
        return compare(Relation.NE, value, ConstantNode.forInt(0));
    }

    Condition not() {
        return new Condition(test, !negated);
    }

    /** One or zero. */
    ValueNode asValue() {
        return new ConditionalNode(test, ConstantNode.forInt(negated ? 0 : 1), ConstantNode.forInt(negated ? 1 : 0));
    }
}
