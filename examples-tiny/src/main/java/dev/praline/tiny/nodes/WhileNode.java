package dev.praline.tiny.nodes;

import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.LoopNode;
import dev.praline.nodes.Node;
import dev.praline.nodes.RepeatingNode;
import dev.praline.tiny.runtime.Nothing;

/** {@code while condition { ... }}. Praline's loop node lets a long run switch to compiled code midway. */
public final class WhileNode extends ExpressionNode {
    @Child
    private LoopNode loop;

    public WhileNode(ExpressionNode condition, ExpressionNode body) {
        this.loop = LoopNode.create(new Iteration(condition, body));
    }

    @Override
    public Object execute(VirtualFrame frame) {
        loop.execute(frame);
        return Nothing.VALUE;
    }

    private static final class Iteration extends Node implements RepeatingNode {
        @Child
        private ExpressionNode condition;

        @Child
        private ExpressionNode body;

        Iteration(ExpressionNode condition, ExpressionNode body) {
            this.condition = condition;
            this.body = body;
        }

        @Override
        public boolean executeRepeating(VirtualFrame frame) {
            if (!condition.test(frame)) {
                return false;
            }
            body.execute(frame);
            return true;
        }
    }
}
