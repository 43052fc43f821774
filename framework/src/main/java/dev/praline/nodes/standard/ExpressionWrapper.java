package dev.praline.nodes.standard;

import dev.praline.frame.VirtualFrame;
import dev.praline.instrumentation.InstrumentableNode.WrapperNode;
import dev.praline.instrumentation.ProbeNode;
import dev.praline.nodes.Node;
import org.jspecify.annotations.Nullable;

/** The wrapper of an expression. Tools take boxed values, so the typed execute methods lead to the general one. */
final class ExpressionWrapper extends ExpressionNode implements WrapperNode {
    @Child
    private ExpressionNode delegate;

    @Child
    private ProbeNode probe;

    ExpressionWrapper(ExpressionNode delegate, ProbeNode probe) {
        this.delegate = delegate;
        this.probe = probe;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        probe.onEnter(frame);
        Object result;
        try {
            result = delegate.execute(frame);
        } catch (Throwable thrown) {
            probe.onReturnExceptional(frame, thrown);
            throw thrown;
        }
        probe.onReturnValue(frame, result);
        return result;
    }

    @Override
    public @Nullable Completion run(VirtualFrame frame) {
        return StatementWrapper.run(delegate, probe, frame, null);
    }

    @Override
    public Node getDelegateNode() {
        return delegate;
    }

    @Override
    public ProbeNode getProbeNode() {
        return probe;
    }
}
