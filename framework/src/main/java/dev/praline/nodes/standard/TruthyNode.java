package dev.praline.nodes.standard;

import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.UnexpectedResultException;

/** A condition for languages in which everything is true but {@code false} and their null. */
public final class TruthyNode extends ConditionNode {
    private final Object nullValue;

    @Child
    private ExpressionNode expression;

    @CompilationFinal
    private boolean onlyBooleans = true;

    public TruthyNode(ExpressionNode expression, Object nullValue) {
        this.nullValue = nullValue;
        this.expression = expression;
    }

    static boolean isTruthy(Object value, Object nullValue) {
        return value instanceof Boolean truth ? truth : value != nullValue;
    }

    @Override
    public boolean test(VirtualFrame frame) {
        try {
            return onlyBooleans ? expression.executeBoolean(frame) : isTruthy(expression.execute(frame), nullValue);
        } catch (UnexpectedResultException e) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            onlyBooleans = false;
            return isTruthy(e.getResult(), nullValue);
        }
    }
}
