package dev.praline.tools.debug;

import dev.praline.frame.VirtualFrame;
import dev.praline.instrumentation.DebuggerTags;
import dev.praline.instrumentation.EventContext;
import dev.praline.instrumentation.ExecutionEventNode;
import dev.praline.nodes.RootNode;
import java.util.HashMap;
import java.util.Map;

/** Tells the debugger of one statement. Breakpoints and steps are fields that it reads, so they discard no code. */
final class StatementSite extends ExecutionEventNode {
    final EventContext place;
    final Breakpoints.Line line;
    final boolean alwaysHalts;

    /** The conditions of breakpoints, by their text, as parsed for this place. */
    final Map<String, RootNode> conditions = new HashMap<>();

    private final Debugger debugger;

    StatementSite(Debugger debugger, EventContext place, Breakpoints.Line line) {
        this.debugger = debugger;
        this.place = place;
        this.line = line;
        this.alwaysHalts = place.hasTag(DebuggerTags.AlwaysHalt.class);
    }

    @Override
    protected void onEnter(VirtualFrame frame) {
        debugger.enterStatement(this);
    }

    @Override
    protected void onReturnExceptional(VirtualFrame frame, Throwable exception) {
        debugger.statementFailed(this, exception);
    }
}
