package dev.praline.nodes.standard;

import dev.praline.frame.VirtualFrame;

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
