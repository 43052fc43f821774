package dev.praline.lox.nodes;

import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.frame.VirtualFrame;
import dev.praline.lox.runtime.Values;
import dev.praline.nodes.UnexpectedResultException;
import dev.praline.nodes.standard.ConditionNode;
import dev.praline.nodes.standard.ExpressionNode;

/** A condition: everything is true but {@code false} and {@code nil}. */
public final class TruthNode extends ConditionNode {
    @Child
    private ExpressionNode expression;

    @CompilationFinal
    private boolean onlyBooleans = true;

    public TruthNode(ExpressionNode expression) {
        this.expression = expression;
    }

    @Override
    public boolean test(VirtualFrame frame) {
        try {
            return onlyBooleans ? expression.executeBoolean(frame) : Values.isTruthy(expression.execute(frame));
        } catch (UnexpectedResultException e) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            onlyBooleans = false;
            return Values.isTruthy(e.getResult());
        }
    }
}
