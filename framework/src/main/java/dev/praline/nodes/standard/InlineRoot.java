package dev.praline.nodes.standard;

import dev.praline.Language;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.RootNode;

/** An expression that a tool runs in the frame of another function. */
public final class InlineRoot extends RootNode {
    @Child
    private ExpressionNode expression;

    private InlineRoot(Language<?> language, ExpressionNode expression) {
        super(language);
        this.expression = expression;
    }

    /** The answer to a {@link Language.InlineParsingRequest}. */
    public static RootNode of(Language<?> language, ExpressionNode expression) {
        return new InlineRoot(language, expression);
    }

    @Override
    public Object execute(VirtualFrame frame) {
        return expression.execute(frame);
    }
}
