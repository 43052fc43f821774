package dev.praline.sl.nodes.control;

import dev.praline.Language;
import dev.praline.frame.FrameDescriptor;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.RootNode;
import dev.praline.sl.nodes.Completion;
import dev.praline.sl.runtime.SlNull;
import dev.praline.source.SourceSection;

/** The root of a guest function. Its body starts by copying the arguments into their variables. */
public final class FunctionRoot extends RootNode {
    private final String name;
    private final SourceSection section;

    @Child
    private BlockNode body;

    public FunctionRoot(
            Language<?> language, FrameDescriptor slots, String name, SourceSection section, BlockNode body) {
        super(language, slots);
        this.name = name;
        this.section = section;
        this.body = body;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        Completion completion = body.run(frame);
        return completion == null ? SlNull.INSTANCE : completion.result;
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public SourceSection getSourceSection() {
        return section;
    }
}
