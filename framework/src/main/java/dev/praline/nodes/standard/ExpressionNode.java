package dev.praline.nodes.standard;

import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.dsl.DslSupport;
import dev.praline.dsl.Shortcut;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.UnexpectedResultException;
import org.jspecify.annotations.Nullable;

/**
 * A node with a value. A parent that has only seen one primitive type calls the method for that type, which a node
 * overrides if it can do better than boxing.
 */
public abstract class ExpressionNode extends StatementNode {
    /** What a parent can take without calling this node: see {@link Leaves}. */
    @CompilationFinal
    int leaf;

    protected ExpressionNode() {}

    /** Does what {@link #execute} does, with no virtual call for a local variable or a constant. For parents. */
    @Shortcut("execute")
    public final Object evaluate(VirtualFrame frame) {
        int known = leaf;
        if ((known & Kinds.OBJECT) != 0 && frame.isObject(known >>> Leaves.SLOT_SHIFT)) {
            Object value = frame.getObject(known >>> Leaves.SLOT_SHIFT);
            if (value != null) {
                return value;
            }
        } else if ((known & Leaves.CONSTANT) != 0) {
            return ((ConstantNode) this).value;
        }
        return execute(frame);
    }

    /** Like {@link #evaluate}, for {@link #executeLong}. */
    @Shortcut("executeLong")
    public final long evaluateLong(VirtualFrame frame) throws UnexpectedResultException {
        int known = leaf;
        if ((known & Kinds.LONG) != 0 && frame.isLong(known >>> Leaves.SLOT_SHIFT)) {
            return frame.getLong(known >>> Leaves.SLOT_SHIFT);
        }
        return known == Leaves.LONG_CONSTANT ? ((ConstantNode) this).bits : executeLong(frame);
    }

    /** Like {@link #evaluate}, for {@link #executeDouble}. */
    @Shortcut("executeDouble")
    public final double evaluateDouble(VirtualFrame frame) throws UnexpectedResultException {
        int known = leaf;
        if ((known & Kinds.DOUBLE) != 0 && frame.isDouble(known >>> Leaves.SLOT_SHIFT)) {
            return frame.getDouble(known >>> Leaves.SLOT_SHIFT);
        }
        return known == Leaves.DOUBLE_CONSTANT
                ? Double.longBitsToDouble(((ConstantNode) this).bits)
                : executeDouble(frame);
    }

    /** Evaluates the node. In compiled code, boxing the result costs nothing unless the box escapes. */
    public abstract Object execute(VirtualFrame frame);

    /** Evaluates the node. A value of another type comes back in the exception. */
    public long executeLong(VirtualFrame frame) throws UnexpectedResultException {
        return DslSupport.expectLong(execute(frame));
    }

    /** Evaluates the node. A value of another type comes back in the exception. */
    public double executeDouble(VirtualFrame frame) throws UnexpectedResultException {
        return DslSupport.expectDouble(execute(frame));
    }

    /** Evaluates the node. A value of another type comes back in the exception. */
    public boolean executeBoolean(VirtualFrame frame) throws UnexpectedResultException {
        return DslSupport.expectBoolean(execute(frame));
    }

    @Override
    public @Nullable Completion run(VirtualFrame frame) {
        execute(frame);
        return null;
    }
}
