package dev.praline.instrumentation;

import dev.praline.frame.VirtualFrame;
import org.jspecify.annotations.Nullable;

/** Passes the events of one place to a listener. */
final class ListenerNode extends ExecutionEventNode {
    private final ExecutionEventListener listener;
    private final EventContext context;

    ListenerNode(ExecutionEventListener listener, EventContext context) {
        this.listener = listener;
        this.context = context;
    }

    @Override
    protected void onEnter(VirtualFrame frame) {
        listener.onEnter(context, frame);
    }

    @Override
    protected void onReturnValue(VirtualFrame frame, @Nullable Object result) {
        listener.onReturnValue(context, frame, result);
    }

    @Override
    protected void onReturnExceptional(VirtualFrame frame, Throwable exception) {
        listener.onReturnExceptional(context, frame, exception);
    }
}
