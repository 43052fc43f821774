package dev.praline.lox.nodes;

import dev.praline.frame.VirtualFrame;
import dev.praline.lox.runtime.Code;
import dev.praline.lox.runtime.LoxFunction;
import dev.praline.nodes.standard.Captures;
import dev.praline.nodes.standard.ExpressionNode;

/** Makes a closure. */
public final class FunctionNode extends ExpressionNode {
    private final Code code;
    private final Captures captures;

    public FunctionNode(Code code, Captures captures) {
        this.code = code;
        this.captures = captures;
    }

    @Override
    public LoxFunction execute(VirtualFrame frame) {
        return new LoxFunction(code, captures.collect(frame));
    }
}
