package dev.praline.nodes.standard;

import dev.praline.frame.VirtualFrame;
import dev.praline.instrumentation.InstrumentableNode.WrapperNode;
import dev.praline.instrumentation.ProbeNode;
import dev.praline.nodes.Node;
import dev.praline.nodes.RepeatingNode;

/** The wrapper of one round of a loop: its test and, if that holds, its body. */
final class IterationWrapper extends Node implements RepeatingNode, WrapperNode {
    @Child
    private RepeatingNode delegate;

    @Child
    private ProbeNode probe;

    private IterationWrapper(RepeatingNode delegate, ProbeNode probe) {
        this.delegate = delegate;
        this.probe = probe;
    }

    /** See {@link StatementWrapper#around}. */
    static WrapperNode around(RepeatingNode iteration, ProbeNode probe) {
        return new IterationWrapper(iteration, probe);
    }

    @Override
    public Object executeRepeatingWithValue(VirtualFrame frame) {
        probe.onEnter(frame);
        Object status;
        try {
            status = delegate.executeRepeatingWithValue(frame);
        } catch (Throwable thrown) {
            probe.onReturnExceptional(frame, thrown);
            throw thrown;
        }
        probe.onReturnValue(frame, status instanceof Completion returned ? returned.result : null);
        return status;
    }

    @Override
    public boolean executeRepeating(VirtualFrame frame) {
        return executeRepeatingWithValue(frame) == CONTINUE_LOOP_STATUS;
    }

    @Override
    public Node getDelegateNode() {
        return (Node) delegate;
    }

    @Override
    public ProbeNode getProbeNode() {
        return probe;
    }
}
