package dev.praline.tiny.nodes;

import dev.praline.CompilerDirectives;
import dev.praline.dsl.TypeSystemReference;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.Node;
import dev.praline.nodes.UnexpectedResultException;
import dev.praline.source.SourceSection;
import dev.praline.tiny.runtime.GuestError;
import org.jspecify.annotations.Nullable;

/** Anything that runs. A parent that has seen only one primitive type calls the method for that type. */
@TypeSystemReference(Types.class)
public abstract class ExpressionNode extends Node {
    private @Nullable SourceSection section;

    ExpressionNode() {}

    public abstract Object execute(VirtualFrame frame);

    public long executeLong(VirtualFrame frame) throws UnexpectedResultException {
        return TypesGen.expectLong(execute(frame));
    }

    public boolean executeBoolean(VirtualFrame frame) throws UnexpectedResultException {
        return TypesGen.expectBoolean(execute(frame));
    }

    /** Runs this node as a condition. */
    final boolean test(VirtualFrame frame) {
        try {
            return executeBoolean(frame);
        } catch (UnexpectedResultException e) {
            CompilerDirectives.transferToInterpreter();
            throw GuestError.at(this, "Expected true or false, but got ", e.getResult());
        }
    }

    /** Sets the place that errors name. */
    public final ExpressionNode at(SourceSection place) {
        section = place;
        return this;
    }

    @Override
    public final @Nullable SourceSection getSourceSection() {
        return section;
    }
}
