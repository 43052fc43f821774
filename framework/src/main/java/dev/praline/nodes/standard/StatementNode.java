package dev.praline.nodes.standard;

import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.Node;
import dev.praline.source.SourceSection;
import org.jspecify.annotations.Nullable;

/** Anything that can stand in a block. */
public abstract class StatementNode extends Node {
    private @Nullable SourceSection section;

    protected StatementNode() {}

    /** Runs the statement. Returns null if the next one follows, and otherwise where control goes instead. */
    public abstract @Nullable Completion run(VirtualFrame frame);

    public final void setSourceSection(SourceSection section) {
        this.section = section;
    }

    @Override
    public final @Nullable SourceSection getSourceSection() {
        return section;
    }
}
