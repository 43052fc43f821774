package dev.praline;

import dev.praline.frame.FrameDescriptor;
import dev.praline.frame.MaterializedFrame;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.DirectCallNode;
import dev.praline.nodes.IndirectCallNode;
import dev.praline.nodes.LoopNode;
import dev.praline.nodes.RepeatingNode;

/** Factories under the names that ported languages use. Each is also on the class that it creates. */
public final class Praline {
    private static final Praline RUNTIME = new Praline();

    private Praline() {}

    public static Praline getRuntime() {
        return RUNTIME;
    }

    public Assumption createAssumption() {
        return Assumption.create();
    }

    public Assumption createAssumption(String name) {
        return Assumption.create(name);
    }

    public DirectCallNode createDirectCallNode(CallTarget target) {
        return DirectCallNode.create(target);
    }

    public IndirectCallNode createIndirectCallNode() {
        return IndirectCallNode.create();
    }

    public LoopNode createLoopNode(RepeatingNode body) {
        return LoopNode.create(body);
    }

    public VirtualFrame createVirtualFrame(Object[] arguments, FrameDescriptor descriptor) {
        return descriptor.createFrame(arguments);
    }

    public MaterializedFrame createMaterializedFrame(Object[] arguments, FrameDescriptor descriptor) {
        return descriptor.createFrame(arguments).materialize();
    }
}
