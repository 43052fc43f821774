package dev.praline.processor.emit;

import com.palantir.javapoet.CodeBlock;
import dev.praline.processor.model.Parameter;
import dev.praline.processor.model.Specialization;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;

/**
 * Writes the test of whether a specialization applies, in use or not. The slow path and the fallback's guard differ
 * only in what they do with the answer, so the two always agree.
 */
abstract class Search {
    final Layout layout;
    final Caches caches;
    final Site site;
    final Body body;

    Search(Layout layout, Caches caches, Site site) {
        this.layout = layout;
        this.caches = caches;
        this.site = site;
        this.body = site.body();
    }

    /** Makes sure that a shared value may be read from its field. */
    abstract void prepareShared(Attempt attempt, Parameter.Cached cache, Caches.Direct direct);

    /** Declares a new value for a cache. */
    abstract CodeBlock fresh(Attempt attempt, Parameter.Cached cache, CodeBlock value);

    /** An existing entry matches. */
    abstract void foundEntry(Attempt attempt);

    /** A new instance would match. */
    abstract void foundNew(Attempt attempt, List<CodeBlock> assumptions);

    /**
     * Tries one specialization.
     *
     * @param skipWhen state bits that each rule it out
     * @param entries its entries, if they matter
     */
    final void search(Specialization specialization, List<StateBits.Mask> skipWhen, Optional<Entries> entries) {
        if (!body.isReachable()) {
            return;
        }
        int depth = body.depth();
        if (!skipWhen.isEmpty()) {
            body.require(layout.state.none(skipWhen));
        }
        Attempt attempt = Attempt.begin(layout, site, specialization, false, this::obtain);
        attempt.require(attempt.leadingGuards());
        Optional<CodeBlock> count = entries.flatMap(found -> searchEntries(attempt, found));
        Runnable requireRoom =
                () -> count.ifPresent(used -> body.require("$L < $L", used, attempt.evaluate(specialization.limit())));
        // A full cache runs no initializer, unless its limit depends on one.
        if (specialization.readsCache(specialization.limit())) {
            attempt.require(attempt.trailingGuards());
            requireRoom.run();
        } else {
            requireRoom.run();
            attempt.require(attempt.trailingGuards());
        }
        List<CodeBlock> assumptions = attempt.requireAssumptions();
        specialization.weakCaches().forEach(cache -> attempt.variable(cache.name()));
        foundNew(attempt, assumptions);
        body.closeTo(depth);
    }

    /** Tries the existing entries. Returns their number if they form a list; else requires that there is none. */
    private Optional<CodeBlock> searchEntries(Attempt attempt, Entries entries) {
        attempt.convertOperandsOf(attempt.trailingGuards());
        Optional<CodeBlock> count = entries.isList()
                ? Optional.of(body.declare(layout.types.primitive(TypeKind.INT), "count", CodeBlock.of("0"))
                        .code())
                : Optional.empty();
        int depth = body.depth();
        String entry = entries.walk(body);
        count.ifPresent(counter -> body.statement("$L++", counter));
        Attempt existing =
                attempt.nested((at, cache) -> cache.group() == null ? at.readFrom(entry, cache) : obtain(at, cache));
        List<Parameter.Cached> weak = attempt.specialization.weakCaches();
        weak.forEach(cache -> existing.variable(cache.name()));
        existing.recheck(attempt.trailingGuards());
        foundEntry(existing);
        body.closeTo(depth);
        if (count.isEmpty() && (!weak.isEmpty() || !attempt.trailingGuards().isEmpty())) {
            Stream<CodeBlock> collected =
                    weak.stream().map(cache -> CodeBlock.of("$L.$L.get() == null", entry, cache.name()));
            CodeBlock vacant = Stream.concat(Stream.of(CodeBlock.of("$L == null", entry)), collected)
                    .collect(CodeBlock.joining(" || "));
            body.require(weak.isEmpty() ? "$L" : "($L)", vacant);
        }
        return count;
    }

    private CodeBlock obtain(Attempt attempt, Parameter.Cached cache) {
        Optional<Caches.Direct> direct = caches.direct(attempt.specialization, cache);
        if (cache.group() != null) {
            prepareShared(attempt, cache, direct.orElseThrow());
            return CodeBlock.of("this.$L", direct.orElseThrow().field());
        }
        CodeBlock value = attempt.evaluate(cache.initializer());
        if (direct.isPresent()) {
            CodeBlock ready = layout.state.isSet(direct.get().ready());
            value = CodeBlock.of("$L ? this.$L : $L", ready, direct.get().field(), value);
        }
        return fresh(attempt, cache, value);
    }
}
