package dev.praline.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.model.Operand;
import dev.praline.processor.model.Parameter;
import dev.praline.processor.model.Specialization;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;

/** Writes {@code specialize}, which finds the first specialization that applies, adds it to the state, and runs it. */
final class SlowPath extends Search {
    private final Paths paths;
    private final Paths.Draft draft;
    private final String lock;

    SlowPath(Layout layout, Paths paths, Caches caches) {
        this(layout, paths, caches, paths.generalPath(layout.specialize, false));
    }

    private SlowPath(Layout layout, Paths paths, Caches caches, Paths.Draft draft) {
        super(layout, caches, draft.site());
        this.paths = paths;
        this.draft = draft;
        this.lock = body.local("lock");
    }

    /** Calls a specialization from any path. One that asks to be rewritten is banned, and the search starts again. */
    static void invoke(Attempt attempt, Site site, Paths paths, Caches caches) {
        Layout layout = attempt.layout;
        attempt.invoke(
                () -> {
                    Layout.Slots slots = layout.slots(attempt.specialization);
                    attempt.body.deoptimize();
                    layout.state.change(attempt.body, slots.active(), Objects.requireNonNull(slots.banned()));
                    caches.drop(attempt.body, attempt.specialization);
                },
                () -> paths.finishWith(site, layout.specialize, false));
    }

    MethodSpec write() {
        body.statement("$1T $2L = $1T.acquire(this)", Api.SPECIALIZATION_LOCK, lock);
        body.open("try");
        caches.allEntries().forEach(entries -> entries.dropInvalid(body));
        layout.state.load(body);
        for (Specialization specialization : layout.node.specializations()) {
            List<StateBits.Mask> banned =
                    Stream.ofNullable(layout.slots(specialization).banned()).toList();
            search(specialization, banned, caches.entries(specialization));
        }
        if (body.isReachable()) {
            paths.throwUnsupported(site);
        }
        body.next("finally");
        body.statement("$L.release()", lock);
        body.closeExiting();
        return draft.build();
    }

    @Override
    void prepareShared(Attempt attempt, Parameter.Cached cache, Caches.Direct direct) {
        CodeBlock value = attempt.evaluate(cache.initializer());
        body.when(layout.state.isStillClear(direct.ready()), () -> {
            body.statement("this.$L = $L", direct.field(), fresh(attempt, cache, value));
            body.statement("$T.releaseFence()", VarHandle.class);
            layout.state.write(body, List.of(), List.of(direct.ready()));
        });
    }

    /** A node is adopted at once, as a guard may run it. */
    @Override
    CodeBlock fresh(Attempt attempt, Parameter.Cached cache, CodeBlock value) {
        CodeBlock local = attempt.declare(cache, value);
        if (cache.holding().adopts()) {
            boolean byInterface =
                    cache.holding() == Parameter.Holding.CHILD && !layout.types.is(cache.type(), Api.NODE);
            body.statement("insert($L)", byInterface ? CodeBlock.of("($T) $L", Api.NODE, local) : local);
        }
        return local;
    }

    @Override
    void foundEntry(Attempt attempt) {
        recordSources(attempt.specialization);
        body.statement("$L.release($L)", lock, layout.state.hasChanged());
        invoke(attempt, site, paths, caches);
    }

    @Override
    void foundNew(Attempt attempt, List<CodeBlock> assumptions) {
        Specialization specialization = attempt.specialization;
        specialization.caches().forEach(cache -> attempt.variable(cache.name()));
        caches.entries(specialization)
                .ifPresentOrElse(entries -> entries.add(attempt, assumptions), () -> storeInFields(attempt));
        recordSources(specialization);
        activate(specialization);
        boolean newEntry = caches.entries(specialization).isPresent();
        body.statement("$L.release($L)", lock, newEntry ? "true" : layout.state.hasChanged());
        report(specialization);
        invoke(attempt, site, paths, caches);
    }

    private void storeInFields(Attempt attempt) {
        List<Parameter.Cached> own = attempt.specialization.ownCaches();
        for (Parameter.Cached cache : own) {
            String field =
                    caches.direct(attempt.specialization, cache).orElseThrow().field();
            body.statement("this.$L = $L", field, attempt.variable(cache.name()));
        }
        if (!own.isEmpty()) {
            body.statement("$T.releaseFence()", VarHandle.class);
        }
    }

    private void recordSources(Specialization specialization) {
        for (Operand operand : layout.node.operands()) {
            TypeMirror target = specialization.operandTypes().get(operand.index());
            CodeBlock value = site.operands().get(operand.index()).code();
            layout.sources(specialization, operand.index())
                    .ifPresent(range -> layout.state.add(
                            body, range, layout.conversions.call("specializeImplicit", target, value)));
        }
    }

    private void activate(Specialization specialization) {
        List<Specialization> replaced = specialization.replaces().stream()
                .map(layout.node.specializations()::get)
                .toList();
        List<StateBits.Mask> set =
                new ArrayList<>(List.of(layout.slots(specialization).active()));
        replaced.forEach(
                other -> set.add(Objects.requireNonNull(layout.slots(other).banned())));
        layout.state.write(body, layout.active(replaced.stream()), set);
        replaced.forEach(other -> caches.drop(body, other));
    }

    private void report(Specialization specialization) {
        Runnable report = () -> body.statement("reportPolymorphicSpecialize()");
        List<StateBits.Mask> earlier = layout.active(layout.node.specializations().stream()
                .filter(other -> other.index() != specialization.index() || other.isInlineCache()));
        if (specialization.reporting() == Specialization.Reporting.ALWAYS) {
            report.run();
        } else if (specialization.reporting() == Specialization.Reporting.AFTER_ANOTHER && !earlier.isEmpty()) {
            body.when(layout.state.any(earlier), report);
        }
    }
}
