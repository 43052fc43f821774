package dev.praline.nodes.standard;

import dev.praline.dsl.DslSupport;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.UnexpectedResultException;
import org.jspecify.annotations.Nullable;

/**
 * A node with a value. A parent that has only seen one primitive type calls the method for that type, which a node
 * overrides if it can do better than boxing.
 */
public abstract class ExpressionNode extends StatementNode {
    protected ExpressionNode() {}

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
