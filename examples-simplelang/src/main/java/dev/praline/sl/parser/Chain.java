package dev.praline.sl.parser;

import dev.praline.nodes.standard.BlockNode;
import dev.praline.nodes.standard.ExpressionNode;
import dev.praline.nodes.standard.StatementNode;
import dev.praline.nodes.standard.WriteLocalNode;
import dev.praline.sl.nodes.access.ReadVariableNode;
import dev.praline.sl.nodes.control.SequenceNode;
import dev.praline.source.SourceSection;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Builds a left-leaning expression, such as {@code a + b + c} or {@code a.b.c}, link by link. A long one is cut into
 * steps that hand their value on through a slot, so that a sum of thousands of terms does not make a tree that deep.
 */
final class Chain {
    private static final int LINKS_PER_STEP = 32;

    private final Scopes scopes;
    private final List<StatementNode> steps = new ArrayList<>();
    private ExpressionNode head;
    private int links;

    Chain(Scopes scopes, ExpressionNode first) {
        this.scopes = scopes;
        this.head = first;
    }

    /** The value so far. The next link must evaluate it before its other operands. */
    ExpressionNode operand() {
        if (links < LINKS_PER_STEP || scopes.isInline()) {
            return head;
        }
        links = 0;
        steps.add(new WriteLocalNode(scopes.scratchSlot(), head));
        return new ReadVariableNode(scopes.scratchSlot(), "");
    }

    void extend(ExpressionNode link, SourceSection section) {
        link.setSourceSection(section);
        head = link;
        links++;
    }

    ExpressionNode finish() {
        if (steps.isEmpty()) {
            return head;
        }
        ExpressionNode sequence = new SequenceNode(new BlockNode(steps), head);
        sequence.setSourceSection(Objects.requireNonNull(head.getSourceSection()));
        return sequence;
    }
}
