package dev.praline.nodes.standard;

import dev.praline.frame.VirtualFrame;
import dev.praline.instrumentation.InstrumentableNode;
import dev.praline.instrumentation.ProbeNode;
import dev.praline.instrumentation.Tag;
import dev.praline.nodes.Node;
import dev.praline.source.SourceSection;
import org.jspecify.annotations.Nullable;

/** Anything that can stand in a block. Tools see it if it has a source section. */
public abstract class StatementNode extends Node implements InstrumentableNode {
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

    @Override
    public boolean isInstrumentable() {
        return section != null || Tagging.isBody(this);
    }

    /** The tags that follow from the node's class and its place in the tree. Override it to add others. */
    @Override
    public boolean hasTag(Class<? extends Tag> tag) {
        return Tagging.hasTag(this, tag);
    }

    @Override
    public WrapperNode createWrapper(ProbeNode probe) {
        return StatementWrapper.around(this, probe);
    }
}
