package dev.praline.tools.debug;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.embed.Context;
import dev.praline.exception.ExitException;
import dev.praline.exception.GuestException;
import dev.praline.frame.MaterializedFrame;
import dev.praline.instrumentation.EventBinding;
import dev.praline.instrumentation.EventContext;
import dev.praline.instrumentation.Instrumenter;
import dev.praline.instrumentation.SourceSectionFilter;
import dev.praline.instrumentation.StandardTags.RootTag;
import dev.praline.instrumentation.StandardTags.StatementTag;
import dev.praline.internal.embed.ContextState;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.debug.StoppedEventArguments;
import org.eclipse.lsp4j.debug.StoppedEventArgumentsReason;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.jspecify.annotations.Nullable;

/** Follows the thread that made it through the program, and decides where it stops. */
final class Debugger {
    final Breakpoints breakpoints;
    volatile boolean stopsAtErrors;

    private final Thread thread = Thread.currentThread();
    private final Context context;
    private final Editor editor;
    private final Guest guest;
    private final List<EventBinding<?>> bindings;

    private volatile @Nullable Step step;
    private volatile @Nullable Stop stop;
    private volatile boolean detached;

    // These belong to the program's thread.
    private @Nullable Activation top;
    private long calls;
    private int lastId;
    private boolean busy;
    private @Nullable Throwable lastError;

    /** A wish to stop at the next statement of a call whose {@link Activation#serial} is at most this. */
    record Step(String reason, long newestCall) {
        static Step anywhere(String reason) {
            return new Step(reason, Long.MAX_VALUE);
        }
    }

    Debugger(Context context, ContextState internals, Editor editor) {
        Instrumenter instrumenter = Instrumenter.of(context);
        this.context = context;
        this.editor = editor;
        this.breakpoints = new Breakpoints(editor);
        this.guest = new Guest(internals, instrumenter);
        this.bindings = List.of(
                instrumenter.attachExecutionEventFactory(tagged(RootTag.class), place -> new FunctionSite(this, place)),
                instrumenter.attachExecutionEventFactory(
                        tagged(StatementTag.class),
                        place -> new StatementSite(this, place, breakpoints.lineOf(place))));
    }

    private static SourceSectionFilter tagged(Class<?> tag) {
        return SourceSectionFilter.newBuilder()
                .tagIs(tag)
                .includeInternal(false)
                .build();
    }

    /** The stop that the program is in. */
    Stop stop() {
        Stop current = stop;
        if (current == null) {
            throw Refusal.of("The program is running");
        }
        return current;
    }

    synchronized void pause(String reason) {
        if (stop == null) {
            step = Step.anywhere(reason);
        }
    }

    /** Lets the program run, until it has done the step if there is one. */
    synchronized void resume(@Nullable Step next) {
        Stop left = stop;
        step = next;
        stop = null;
        if (left != null) {
            left.end();
        }
    }

    /** Lets the program run on as if it had no debugger. Its own thread takes the sites out, at its next statement. */
    synchronized void detach() {
        detached = true;
        resume(Step.anywhere("detach"));
    }

    void terminate() {
        context.cancel();
        detach();
    }

    @Boundary
    void enterFunction(EventContext place, MaterializedFrame frame) {
        if (Thread.currentThread() == thread) {
            breakpoints.placeInNewCode();
            top = new Activation(frame, top, ++calls, place);
        }
    }

    /** It searches, because a call that overflowed the stack may have had no room to say that it ended. */
    @Boundary
    void leaveFunction(MaterializedFrame frame) {
        if (Thread.currentThread() == thread) {
            for (Activation call = top; call != null; call = call.caller) {
                if (call.frame == frame) {
                    top = call.caller;
                    return;
                }
            }
        }
    }

    @Boundary
    void enterStatement(StatementSite site) {
        Activation call = reach(site);
        if (call != null && (busy || step != null || site.alwaysHalts || !site.line.breakpoints.isEmpty())) {
            considerStop(site, call);
        }
    }

    @Boundary
    void statementFailed(StatementSite site, Throwable thrown) {
        if (stopsAtErrors && thrown instanceof GuestException && !(thrown instanceof ExitException)) {
            Activation call = reach(site);
            // The statements around this one, and those of the callers, report the same error.
            if (call != null && !busy && thrown != lastError) {
                lastError = thrown;
                StoppedEventArguments event = stopped(StoppedEventArgumentsReason.EXCEPTION);
                event.setText(thrown.getMessage());
                suspend(call, event);
            }
        }
    }

    /** The call that is at this statement, or null if it is not followed. */
    private @Nullable Activation reach(StatementSite site) {
        Activation call = top;
        if (Thread.currentThread() != thread || call == null || call.place.getRootNode() != site.place.getRootNode()) {
            return null;
        }
        call.place = site.place;
        return call;
    }

    private void considerStop(StatementSite site, Activation call) {
        if (busy) {
            guest.checkStillWanted();
        } else if (detached) {
            bindings.forEach(EventBinding::dispose);
        } else {
            Integer[] hit = breakpointsHit(site, call);
            Step wanted = step;
            if (hit.length > 0 || site.alwaysHalts) {
                StoppedEventArguments event = stopped(StoppedEventArgumentsReason.BREAKPOINT);
                event.setHitBreakpointIds(hit);
                suspend(call, event);
            } else if (wanted != null && call.serial <= wanted.newestCall) {
                suspend(call, stopped(wanted.reason));
            }
        }
    }

    private Integer[] breakpointsHit(StatementSite site, Activation call) {
        List<Integer> hit = new ArrayList<>();
        for (Breakpoints.Request request : site.line.breakpoints) {
            if (site.line.startsWith(site.place) && (request.condition().isBlank() || holds(request, site, call))) {
                hit.add(request.id());
            }
        }
        return hit.toArray(new Integer[0]);
    }

    /** A condition that cannot be evaluated stops the program, so that the user learns of it. */
    private boolean holds(Breakpoints.Request request, StatementSite site, Activation call) {
        busy = true;
        try {
            guest.wantedWhile(() -> !detached && site.line.breakpoints.contains(request));
            return guest.test(
                    site.conditions.computeIfAbsent(request.condition(), text -> guest.parse(call, text)), call);
        } catch (ResponseErrorException failure) {
            editor.print(
                    "console", "The condition '" + request.condition() + "' failed: " + failure.getMessage() + "\n");
            return true;
        } finally {
            busy = false;
        }
    }

    private static StoppedEventArguments stopped(String reason) {
        StoppedEventArguments event = new StoppedEventArguments();
        event.setReason(reason);
        event.setThreadId(Editor.THREAD_ID);
        event.setAllThreadsStopped(true);
        return event;
    }

    private void suspend(Activation call, StoppedEventArguments event) {
        Stop here = new Stop(new Inspector(call, guest, editor.positions, () -> ++lastId), call.serial);
        synchronized (this) {
            if (detached) {
                return;
            }
            step = null;
            stop = here;
        }
        busy = true;
        try {
            guest.wantedWhile(() -> stop == here);
            editor.send(client -> client.stopped(event));
            here.serve(call.place.getInstrumentedNode());
        } finally {
            busy = false;
            stop = null;
        }
    }
}
