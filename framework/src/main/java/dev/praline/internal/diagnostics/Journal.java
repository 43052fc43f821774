package dev.praline.internal.diagnostics;

import dev.praline.internal.compiler.Explanation;
import dev.praline.internal.runtime.CompilationEvent;
import dev.praline.internal.runtime.Copy;
import dev.praline.internal.runtime.EngineListener;
import dev.praline.internal.runtime.Target;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Keeps every target of an engine with its events and explanations, for a report at the end. */
public class Journal implements EngineListener {
    private final Map<Target, List<CompilationEvent>> events = new LinkedHashMap<>();
    private final Map<Target, Set<Target>> inliners = new HashMap<>();

    public Journal() {}

    @Override
    public final boolean wantsExplanation(Target target) {
        return true;
    }

    @Override
    public final boolean wantsEveryCompilation() {
        return true;
    }

    @Override
    public final synchronized void onTarget(Target target) {
        eventsOf(target);
    }

    @Override
    public final synchronized void onEvent(CompilationEvent event) {
        eventsOf(event.target()).add(event);
        Explanation explanation = event.unit().explanation();
        if (event instanceof CompilationEvent.Compiled && explanation != null) {
            for (Explanation.Inlining decision : explanation.inlining()) {
                if (decision.inlined() && decision.callee() != event.target()) {
                    noteInlining(decision.callee(), event.target());
                }
            }
        }
    }

    private void noteInlining(Target callee, Target inliner) {
        inliners.computeIfAbsent(callee, unused -> new LinkedHashSet<>()).add(inliner);
        Copy copy = callee.copy();
        if (copy != null) {
            noteInlining(copy.original(), inliner);
        }
    }

    /** With no lambda, as a guest thread may be too near the end of its stack to link one. */
    private List<CompilationEvent> eventsOf(Target target) {
        List<CompilationEvent> own = events.get(target);
        if (own == null) {
            own = new ArrayList<>();
            events.put(target, own);
        }
        return own;
    }

    /** The functions and loops that took in the target's tree or a copy of it, in any of their versions. */
    public final synchronized List<Target> inlinersOf(Target target) {
        return List.copyOf(inliners.getOrDefault(target, Set.of()));
    }

    /** In the order in which the targets were made. */
    public final synchronized List<History> histories() {
        List<History> histories = new ArrayList<>();
        events.forEach((target, own) -> histories.add(new History(target, own)));
        return histories;
    }
}
