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

    /** See {@link Assumption#create()}. */
    public Assumption createAssumption() {
        return Assumption.create();
    }

    /** See {@link Assumption#create(String)}. */
    public Assumption createAssumption(String name) {
        return Assumption.create(name);
    }

    /** See {@link DirectCallNode#create}. */
    public DirectCallNode createDirectCallNode(CallTarget target) {
        return DirectCallNode.create(target);
    }

    /** See {@link IndirectCallNode#create}. */
    public IndirectCallNode createIndirectCallNode() {
        return IndirectCallNode.create();
    }

    /** See {@link LoopNode#create}. */
    public LoopNode createLoopNode(RepeatingNode body) {
        return LoopNode.create(body);
    }

    /** See {@link FrameDescriptor#createFrame}. */
    public VirtualFrame createVirtualFrame(Object[] arguments, FrameDescriptor descriptor) {
        return descriptor.createFrame(arguments);
    }

    /** A new frame that may be stored. Compiled code allocates it only if it escapes. */
    public MaterializedFrame createMaterializedFrame(Object[] arguments, FrameDescriptor descriptor) {
        return descriptor.createFrame(arguments).materialize();
    }
}
