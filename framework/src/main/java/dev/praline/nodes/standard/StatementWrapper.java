package dev.praline.nodes.standard;

import dev.praline.frame.VirtualFrame;
import dev.praline.instrumentation.InstrumentableNode.WrapperNode;
import dev.praline.instrumentation.ProbeNode;
import dev.praline.nodes.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The wrapper of a statement. It is a block so that it fits a function's body too. The standard wrappers are written out
 * because the annotation processor is built after the framework.
 */
final class StatementWrapper extends BlockNode implements WrapperNode {
    @Child
    private StatementNode delegate;

    @Child
    private ProbeNode probe;

    private StatementWrapper(StatementNode delegate, ProbeNode probe) {
        super(List.of());
        this.delegate = delegate;
        this.probe = probe;
    }

    /** A factory, because a constructor call would have the JVM load the wrappers to verify the nodes. */
    static WrapperNode around(StatementNode node, ProbeNode probe) {
        return node instanceof ExpressionNode expression
                ? new ExpressionWrapper(expression, probe)
                : new StatementWrapper(node, probe);
    }

    @Override
    public @Nullable Completion run(VirtualFrame frame) {
        return run(delegate, probe, frame, null);
    }

    @Override
    Object runAsBody(VirtualFrame frame, Object defaultResult) {
        Completion completion = run(delegate, probe, frame, defaultResult);
        return completion == null ? defaultResult : completion.result;
    }

    /** Tools get the value that the statement returns from its function, and otherwise {@code noResult}. */
    static @Nullable Completion run(
            StatementNode statement, ProbeNode probe, VirtualFrame frame, @Nullable Object noResult) {
        probe.onEnter(frame);
        Completion completion;
        try {
            completion = statement.run(frame);
        } catch (Throwable thrown) {
            probe.onReturnExceptional(frame, thrown);
            throw thrown;
        }
        boolean jumps = completion == Completion.BREAK || completion == Completion.CONTINUE;
        probe.onReturnValue(frame, completion == null || jumps ? noResult : completion.result);
        return completion;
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
