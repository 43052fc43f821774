package dev.praline.internal.diagnostics;

import dev.praline.internal.compiler.Explanation;
import dev.praline.internal.runtime.CompilationEvent;
import dev.praline.internal.runtime.CompilationEvent.Compiled;
import dev.praline.internal.runtime.CompilationEvent.Deoptimized;
import dev.praline.internal.runtime.CompilationEvent.Failed;
import dev.praline.internal.runtime.Engine;
import dev.praline.internal.runtime.Target;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What happened to one function or loop, in the order of time. */
public record History(Target target, List<CompilationEvent> events) {
    public History {
        // Code can deoptimize before the compiler's thread has reported it.
        List<CompilationEvent> sorted = new ArrayList<>(events);
        sorted.sort(Comparator.comparingLong(CompilationEvent::time));
        events = List.copyOf(sorted);
    }

    public <E extends CompilationEvent> List<E> all(Class<E> type) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }

    public <E extends CompilationEvent> Optional<E> last(Class<E> type) {
        return all(type).stream().reduce((earlier, later) -> later);
    }

    /** The deoptimizations that discarded code. */
    public List<Deoptimized> losses() {
        return all(Deoptimized.class).stream().filter(Deoptimized::invalidated).toList();
    }

    /** That of the last version that was installed. */
    public @Nullable Explanation explanation() {
        return last(Compiled.class)
                .map(compiled -> compiled.unit().explanation())
                .orElse(null);
    }

    /** How many copies of the function its call sites have been given. */
    public int copies() {
        return target.splitter == null ? 0 : target.splitter.copies();
    }

    /** For a copy, a sentence that says whose it is. */
    public Optional<String> whyCopied() {
        return Optional.ofNullable(target.copy())
                .map(copy -> copy.site().getEncapsulatingSourceSection())
                .map(section -> "This copy was made for the call at " + section + ".");
    }

    /** Why the function has no code at the end, as sentences. Empty if it has some. */
    public Optional<String> whyInterpreted() {
        Engine engine = target.engine();
        Optional<Failed> failure = last(Failed.class);
        List<Deoptimized> losses = losses();
        if (target.unit() != null) {
            return Optional.empty();
        } else if (failure.isPresent()) {
            return Optional.of("It failed to compile. " + failure.get().reason());
        } else if (copies() > 0) {
            return Optional.of("Its call sites run " + (copies() == 1 ? "a copy" : copies() + " copies") + " of it.");
        } else if (!losses.isEmpty()) {
            Deoptimized loss = losses.get(losses.size() - 1);
            return Optional.of("Its last version was discarded (" + loss.reason()
                    + (loss.section() == null ? "" : ", for " + loss.section()) + ").");
        } else if (!engine.compiles()) {
            return Optional.of("It was never compiled, as the back end is the interpreter.");
        } else if (!events.isEmpty()) {
            return Optional.of("It changed during each compilation. With --sync-compilation it cannot.");
        } else if (!target.hasRun()) {
            return Optional.of("It was never called.");
        } else if (target.heat() < engine.threshold()) {
            return Optional.of("It was never compiled: its calls and loop iterations came to " + target.heat()
                    + ", and --compile-threshold is " + engine.threshold() + ".");
        } else if (engine.compiler() == null) {
            return Optional.of("It was never compiled, as praline-partial-evaluator is not on the class path.");
        }
        return Optional.of("It got hot, but was not called again, or the program ended before its turn to compile.");
    }
}
