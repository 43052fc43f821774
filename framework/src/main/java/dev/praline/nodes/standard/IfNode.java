package dev.praline.nodes.standard;

import dev.praline.frame.VirtualFrame;
import dev.praline.profiles.CountingConditionProfile;
import org.jspecify.annotations.Nullable;

/** A branch. A side that has never run is left out of compiled code. */
public final class IfNode extends StatementNode {
    private final CountingConditionProfile taken = CountingConditionProfile.create();

    @Child
    private ConditionNode condition;

    @Child
    private StatementNode then;

    @Child
    private @Nullable StatementNode otherwise;

    public IfNode(ConditionNode condition, StatementNode then, @Nullable StatementNode otherwise) {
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
