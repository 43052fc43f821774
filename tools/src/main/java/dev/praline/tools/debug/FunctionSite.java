package dev.praline.tools.debug;

import dev.praline.frame.VirtualFrame;
import dev.praline.instrumentation.EventContext;
import dev.praline.instrumentation.ExecutionEventNode;
import org.jspecify.annotations.Nullable;

/** Tells the debugger of calls and returns. It hands over the frame, so compiled code keeps the locals in it. */
final class FunctionSite extends ExecutionEventNode {
    private final Debugger debugger;
    private final EventContext place;

    FunctionSite(Debugger debugger, EventContext place) {
        this.debugger = debugger;
        this.place = place;
    }

    @Override
    protected void onEnter(VirtualFrame frame) {
        debugger.enterFunction(place, frame.materialize());
    }

    @Override
    protected void onReturnValue(VirtualFrame frame, @Nullable Object result) {
        debugger.leaveFunction(frame.materialize());
    }

    @Override
    protected void onReturnExceptional(VirtualFrame frame, Throwable exception) {
        debugger.leaveFunction(frame.materialize());
    }
}
