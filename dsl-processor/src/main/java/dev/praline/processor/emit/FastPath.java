package dev.praline.processor.emit;

import com.palantir.javapoet.CodeBlock;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.model.Parameter;
import dev.praline.processor.model.Specialization;
import java.util.List;
import java.util.Optional;

/** Writes the code that tries the specializations in use, and leaves for the slow path if none applies. */
record FastPath(Layout layout, Paths paths, Caches caches, FallbackGuard fallbackGuard) {
    /**
     * Tries specializations in order.
     *
     * @param knownActive whether the state is known to include them all
     */
    void write(Paths.Draft draft, Site site, List<Specialization> specializations, boolean knownActive) {
        Body body = site.body();
        for (Specialization specialization : specializations) {
            if (body.isReachable() && layout.node.mayAccept(specialization, site.operandTypes(), layout.types)) {
                int depth = body.depth();
                if (!knownActive) {
                    body.require(layout.state.isSet(layout.slots(specialization).active()));
                }
                attempt(site, specialization);
                body.closeTo(depth);
            }
        }
        if (body.isReachable()) {
            paths.finishSlowly(site);
        }
        if (specializations.stream().anyMatch(Specialization::isInlineCache)) {
            draft.method().addAnnotation(Api.EXPLODE_LOOP);
        }
    }

    private void attempt(Site site, Specialization specialization) {
        Body body = site.body();
        Attempt attempt = Attempt.begin(layout, site, specialization, true, this::field);
        if (specialization.isFallback()) {
            fallbackGuard.call(site).ifPresent(call -> body.require("!$L", call));
        }
        attempt.recheck(attempt.leadingGuards());
        if (specialization.caches().stream()
                .anyMatch(cache -> caches.direct(specialization, cache).isPresent())) {
            body.statement("$T.acquireCaches()", Api.SUPPORT);
        }
        Optional<Entries> entries = caches.entries(specialization);
        if (entries.isPresent()) {
            attempt.convertOperandsOf(attempt.trailingGuards());
            String entry = entries.get().walk(body);
            if (!specialization.assumptions().isEmpty()) {
                body.when(CodeBlock.of("!$L.isValid()", entry), () -> paths.finishSlowly(site));
            }
            attempt = attempt.nested(
                    (inner, cache) -> cache.group() == null ? inner.readFrom(entry, cache) : field(inner, cache));
        }
        attempt.recheck(attempt.trailingGuards());
        SlowPath.invoke(attempt, site, paths, caches);
    }

    private CodeBlock field(Attempt attempt, Parameter.Cached cache) {
        return CodeBlock.of(
                "this.$L",
                caches.direct(attempt.specialization, cache).orElseThrow().field());
    }
}
