package dev.praline.sl.nodes.control;

import dev.praline.frame.VirtualFrame;
import dev.praline.sl.nodes.Completion;
import dev.praline.sl.nodes.StatementNode;

/** {@code break} or {@code continue}. */
public final class JumpNode extends StatementNode {
    private final Completion jump;

    public JumpNode(Completion jump) {
        this.jump = jump;
    }

    @Override
    public Completion run(VirtualFrame frame) {
        return jump;
    }
}
