package dev.praline.internal.runtime;

import dev.praline.source.SourceSection;
import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import org.jspecify.annotations.Nullable;

/** The events for JDK Flight Recorder. Use this class only if {@link FlightRecording#isPossible()}. */
@SuppressWarnings("UnusedVariable") // The recorder reads the events' fields.
final class FlightEvents {
    @Category("Praline")
    private abstract static class UnitEvent extends Event {
        @Label("Function")
        @Nullable
        String function;

        @Label("Compilation ID")
        @Description("The same for a compilation and the deoptimizations of its code")
        int compilation;

        @Label("Guest Position")
        @Nullable
        String position;

        final void commit(CompilationEvent event, @Nullable SourceSection section) {
            function = event.function();
            compilation = event.unit().id();
            position = section == null ? null : section.toString();
            commit();
        }
    }

    @Name("dev.praline.Compilation")
    @Label("Guest Compilation")
    @StackTrace(false)
    private static final class Compilation extends UnitEvent {
        @Label("Outcome")
        @Description("compiled, discarded or failed")
        @Nullable
        String outcome;

        @Label("Detail")
        @Description("The back end and the code's size, or why it failed")
        @Nullable
        String detail;
    }

    @Name("dev.praline.Deoptimization")
    @Label("Guest Deoptimization")
    private static final class Deoptimization extends UnitEvent {
        @Label("Reason")
        @Nullable
        String reason;

        @Label("Node")
        @Nullable
        Class<?> node;

        @Label("Code Discarded")
        boolean invalidated;
    }

    private final Compilation compilation = new Compilation();

    /** Starts to time a compilation. */
    FlightEvents() {
        compilation.begin();
    }

    void commit(CompilationEvent.Outcome outcome) {
        if (outcome instanceof CompilationEvent.Compiled compiled) {
            compilation.outcome = "compiled";
            compilation.detail = compiled.backend() + ", " + compiled.size();
        } else if (outcome instanceof CompilationEvent.Failed failed) {
            compilation.outcome = "failed";
            compilation.detail = failed.reason();
        } else {
            compilation.outcome = "discarded";
        }
        compilation.commit(outcome, outcome.target().tree().getEncapsulatingSourceSection());
    }

    static void commit(CompilationEvent.Deoptimized deoptimized) {
        Deoptimization event = new Deoptimization();
        event.reason = deoptimized.reason();
        event.node = deoptimized.node() == null ? null : deoptimized.node().getClass();
        event.invalidated = deoptimized.invalidated();
        event.commit(deoptimized, deoptimized.section());
    }
}
