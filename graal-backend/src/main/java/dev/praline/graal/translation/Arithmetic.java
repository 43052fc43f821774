package dev.praline.graal.translation;

import static jdk.graal.compiler.nodes.NodeView.DEFAULT;

import dev.praline.evaluator.jvm.Operator;
import jdk.graal.compiler.core.common.calc.FloatConvert;
import jdk.graal.compiler.core.common.type.Stamp;
import jdk.graal.compiler.nodes.ConstantNode;
import jdk.graal.compiler.nodes.LogicNode;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.calc.AbsNode;
import jdk.graal.compiler.nodes.calc.AddNode;
import jdk.graal.compiler.nodes.calc.AndNode;
import jdk.graal.compiler.nodes.calc.ConditionalNode;
import jdk.graal.compiler.nodes.calc.FloatConvertNode;
import jdk.graal.compiler.nodes.calc.FloatDivNode;
import jdk.graal.compiler.nodes.calc.FloatNormalizeCompareNode;
import jdk.graal.compiler.nodes.calc.IntegerEqualsNode;
import jdk.graal.compiler.nodes.calc.IntegerMulHighNode;
import jdk.graal.compiler.nodes.calc.IntegerNormalizeCompareNode;
import jdk.graal.compiler.nodes.calc.LeftShiftNode;
import jdk.graal.compiler.nodes.calc.MulNode;
import jdk.graal.compiler.nodes.calc.NarrowNode;
import jdk.graal.compiler.nodes.calc.NegateNode;
import jdk.graal.compiler.nodes.calc.OrNode;
import jdk.graal.compiler.nodes.calc.ReinterpretNode;
import jdk.graal.compiler.nodes.calc.RemNode;
import jdk.graal.compiler.nodes.calc.RightShiftNode;
import jdk.graal.compiler.nodes.calc.SignExtendNode;
import jdk.graal.compiler.nodes.calc.SignedDivNode;
import jdk.graal.compiler.nodes.calc.SignedRemNode;
import jdk.graal.compiler.nodes.calc.SqrtNode;
import jdk.graal.compiler.nodes.calc.SubNode;
import jdk.graal.compiler.nodes.calc.UnsignedRightShiftNode;
import jdk.graal.compiler.nodes.calc.XorNode;
import jdk.graal.compiler.nodes.calc.ZeroExtendNode;
import jdk.graal.compiler.nodes.extended.GuardingNode;
import jdk.graal.compiler.replacements.nodes.arithmetic.IntegerAddExactNode;
import jdk.graal.compiler.replacements.nodes.arithmetic.IntegerAddExactOverflowNode;
import jdk.graal.compiler.replacements.nodes.arithmetic.IntegerMulExactNode;
import jdk.graal.compiler.replacements.nodes.arithmetic.IntegerMulExactOverflowNode;
import jdk.graal.compiler.replacements.nodes.arithmetic.IntegerSubExactNode;
import jdk.graal.compiler.replacements.nodes.arithmetic.IntegerSubExactOverflowNode;
import jdk.vm.ci.meta.JavaKind;

/** Graal's node for each operator. */
final class Arithmetic {
    private Arithmetic() {}

    static ValueNode unary(Operator operator, ValueNode x) {
        return switch (operator) {
            case INEG, LNEG, FNEG, DNEG -> NegateNode.create(x, DEFAULT);
            case I2L -> SignExtendNode.create(x, Long.SIZE, DEFAULT);
            case L2I -> NarrowNode.create(x, Integer.SIZE, DEFAULT);
            case I2B -> SignExtendNode.create(NarrowNode.create(x, Byte.SIZE, DEFAULT), Integer.SIZE, DEFAULT);
            case I2S -> SignExtendNode.create(NarrowNode.create(x, Short.SIZE, DEFAULT), Integer.SIZE, DEFAULT);
            case I2C -> ZeroExtendNode.create(NarrowNode.create(x, Character.SIZE, DEFAULT), Integer.SIZE, DEFAULT);
            case I2F, I2D, L2F, L2D, F2I, F2L, F2D, D2I, D2L, D2F ->
                FloatConvertNode.create(FloatConvert.valueOf(operator.name()), x, DEFAULT);
            case DOUBLE_TO_BITS, BITS_TO_DOUBLE, FLOAT_TO_BITS, BITS_TO_FLOAT ->
                ReinterpretNode.create(Nodes.kind(operator.result.type), x, DEFAULT);
            case SQRT -> SqrtNode.create(x, DEFAULT);
            case DABS -> AbsNode.create(x, DEFAULT);
            default -> throw unknown(operator);
        };
    }

    static ValueNode binary(Operator operator, ValueNode x, ValueNode y) {
        return switch (operator) {
            case IADD, LADD, FADD, DADD -> AddNode.create(x, y, DEFAULT);
            case ISUB, LSUB, FSUB, DSUB -> SubNode.create(x, y, DEFAULT);
            case IMUL, LMUL, FMUL, DMUL -> MulNode.create(x, y, DEFAULT);
            case FDIV, DDIV -> FloatDivNode.create(x, y, DEFAULT);
            case FREM, DREM -> RemNode.create(x, y, DEFAULT);
            case ISHL, LSHL -> LeftShiftNode.create(x, y, DEFAULT);
            case ISHR, LSHR -> RightShiftNode.create(x, y, DEFAULT);
            case IUSHR, LUSHR -> UnsignedRightShiftNode.create(x, y, DEFAULT);
            case IAND, LAND -> AndNode.create(x, y, DEFAULT);
            case IOR, LOR -> OrNode.create(x, y, DEFAULT);
            case IXOR, LXOR -> XorNode.create(x, y, DEFAULT);
            case LCMP -> new IntegerNormalizeCompareNode(x, y, JavaKind.Int, false);
            case FCMPL, DCMPL -> new FloatNormalizeCompareNode(x, y, JavaKind.Int, true);
            case FCMPG, DCMPG -> new FloatNormalizeCompareNode(x, y, JavaKind.Int, false);
            case LMUL_HIGH -> new IntegerMulHighNode(x, y);
            default -> throw unknown(operator);
        };
    }

    /**
     * The processor traps on the least value divided by -1, and Graal leaves that to a deoptimization, every time. So
     * this divides by 1 instead of -1, and negates the quotient.
     */
    static ValueNode division(Nodes nodes, Operator operator, ValueNode x, ValueNode y) {
        Stamp stamp = y.stamp(DEFAULT).unrestricted();
        LogicNode isMinusOne = nodes.add(IntegerEqualsNode.create(y, ConstantNode.forIntegerStamp(stamp, -1), DEFAULT));
        ValueNode divisor = ConditionalNode.create(isMinusOne, ConstantNode.forIntegerStamp(stamp, 1), y, DEFAULT);
        GuardingNode notZero = y.isConstant() ? null : nodes.anchor();
        if (operator == Operator.IREM || operator == Operator.LREM) {
            return new SignedRemNode(x, divisor, notZero);
        }
        ValueNode quotient = nodes.add(new SignedDivNode(x, divisor, notZero));
        return ConditionalNode.create(isMinusOne, NegateNode.create(x, DEFAULT), quotient, DEFAULT);
    }

    static LogicNode overflows(Operator operator, ValueNode x, ValueNode y) {
        return switch (operator) {
            case IADD_EXACT, LADD_EXACT -> new IntegerAddExactOverflowNode(x, y);
            case ISUB_EXACT, LSUB_EXACT -> new IntegerSubExactOverflowNode(x, y);
            case IMUL_EXACT, LMUL_EXACT -> new IntegerMulExactOverflowNode(x, y);
            default -> throw unknown(operator);
        };
    }

    static ValueNode exact(Operator operator, ValueNode x, ValueNode y, GuardingNode noOverflow) {
        return switch (operator) {
            case IADD_EXACT, LADD_EXACT -> new IntegerAddExactNode(x, y, noOverflow);
            case ISUB_EXACT, LSUB_EXACT -> new IntegerSubExactNode(x, y, noOverflow);
            case IMUL_EXACT, LMUL_EXACT -> new IntegerMulExactNode(x, y, noOverflow);
            default -> throw unknown(operator);
        };
    }

    private static IllegalArgumentException unknown(Operator operator) {
        return new IllegalArgumentException("Graal has no node for " + operator + " here");
    }
}
