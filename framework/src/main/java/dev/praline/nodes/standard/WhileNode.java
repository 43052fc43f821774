package dev.praline.nodes.standard;

import dev.praline.frame.VirtualFrame;
import dev.praline.instrumentation.InstrumentableNode;
import dev.praline.instrumentation.ProbeNode;
import dev.praline.instrumentation.StandardTags;
import dev.praline.instrumentation.Tag;
import dev.praline.nodes.LoopNode;
import dev.praline.nodes.Node;
import dev.praline.nodes.RepeatingNode;
import dev.praline.profiles.LoopConditionProfile;
import org.jspecify.annotations.Nullable;

/** A loop that tests first. A long run switches to compiled code midway. */
public final class WhileNode extends StatementNode {
    @Child
    private LoopNode loop;

    public WhileNode(ConditionNode condition, StatementNode body) {
        this.loop = LoopNode.create(new Iteration(condition, body));
    }

    @Override
    public @Nullable Completion run(VirtualFrame frame) {
        return loop.execute(frame) instanceof Completion returned ? returned : null;
    }

    private static final class Iteration extends Node implements RepeatingNode, InstrumentableNode {
        private final LoopConditionProfile entered = LoopConditionProfile.create();

        @Child
        private ConditionNode condition;

        @Child
        private StatementNode body;

        Iteration(ConditionNode condition, StatementNode body) {
            this.condition = condition;
            this.body = body;
        }

        @Override
        public Object executeRepeatingWithValue(VirtualFrame frame) {
            if (!entered.profile(condition.test(frame))) {
                return BREAK_LOOP_STATUS;
            }
            Completion completion = body.run(frame);
            if (completion == null || completion == Completion.CONTINUE) {
                return CONTINUE_LOOP_STATUS;
            }
            return completion == Completion.BREAK ? BREAK_LOOP_STATUS : completion;
        }

        @Override
        public boolean executeRepeating(VirtualFrame frame) {
            return executeRepeatingWithValue(frame) == CONTINUE_LOOP_STATUS;
        }

        @Override
        public boolean isInstrumentable() {
            return Tagging.isStatement(this);
        }

        @Override
        public boolean hasTag(Class<? extends Tag> tag) {
            return tag == StandardTags.StatementTag.class;
        }

        @Override
        public WrapperNode createWrapper(ProbeNode probe) {
            return IterationWrapper.around(this, probe);
        }
    }
}
