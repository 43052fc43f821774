package dev.praline.sl.nodes.control;

import dev.praline.frame.VirtualFrame;
import dev.praline.profiles.CountingConditionProfile;
import dev.praline.sl.nodes.Completion;
import dev.praline.sl.nodes.StatementNode;
import org.jspecify.annotations.Nullable;

/** {@code if (condition) { ... } else { ... }}. */
public final class IfNode extends StatementNode {
    private final CountingConditionProfile taken = CountingConditionProfile.create();

    @Child
    private ConditionNode condition;

    @Child
    private BlockNode then;

    @Child
    private @Nullable BlockNode otherwise;

    public IfNode(ConditionNode condition, BlockNode then, @Nullable BlockNode otherwise) {
        this.condition = condition;
        this.then = then;
        this.otherwise = otherwise;
    }

    @Override
    public @Nullable Completion run(VirtualFrame frame) {
        if (taken.profile(condition.test(frame))) {
            return then.run(frame);
        }
        return otherwise == null ? null : otherwise.run(frame);
    }
}
