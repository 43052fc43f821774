package dev.praline.tiny.nodes;

import dev.praline.CompilerDirectives;
import dev.praline.Language;
import dev.praline.frame.FrameDescriptor;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.RootNode;
import dev.praline.source.SourceSection;
import dev.praline.tiny.runtime.GuestError;

/** A function, or the top level of a source. Its body starts by copying the arguments into their variables. */
public final class FunctionRoot extends RootNode {
    private final SourceSection section;
    private final String name;
    private final int arity;

    @Child
    private ExpressionNode body;

    public FunctionRoot(
            Language<?> language,
            FrameDescriptor slots,
            SourceSection section,
            String name,
            int arity,
            ExpressionNode body) {
        super(language, slots);
        this.section = section;
        this.name = name;
        this.arity = arity;
        this.body = body;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        int count = frame.getArguments().length;
        if (count != arity) {
            CompilerDirectives.transferToInterpreter();
            throw GuestError.at(this, name, " takes ", arity, " argument(s), but got ", count);
        }
        return body.execute(frame);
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
