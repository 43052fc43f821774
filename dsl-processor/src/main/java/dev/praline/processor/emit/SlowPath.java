package dev.praline.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.model.NodeClass;
import dev.praline.processor.model.Operand;
import dev.praline.processor.model.Parameter;
import dev.praline.processor.model.Specialization;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Writes {@code specialize}, which finds the first specialization that applies and makes it part of the state. The
 * fallback's guard is the same search with nothing changed, so that the two always agree.
 */
final class SlowPath {
    /** What is done with the specialization that the search finds. */
    private interface Finder {
        /** A shared value, which the search must not read before it is ready. */
        CodeBlock shared(Attempt attempt, Parameter.Cached cache, Caches.Direct direct);

        /** A new value for a cache that is not shared. */
        CodeBlock fresh(Attempt attempt, Parameter.Cached cache, CodeBlock value);

        void foundEntry(Attempt attempt);

        void foundNew(Attempt attempt, List<CodeBlock> assumptions);
    }

    private final Layout layout;
    private final Paths paths;
    private final Caches caches;
    private final List<Specialization> rivals;
    private final String anyWouldMatch;

    SlowPath(Layout layout, Paths paths, Caches caches) {
        this.layout = layout;
        this.paths = paths;
        this.caches = caches;
        this.rivals = rivalsOfFallback(layout.node, layout.types);
        this.anyWouldMatch = layout.names.fresh("anyWouldMatch");
    }

    /** The specializations that the fallback must yield to, but for those that a later one stands for. */
    private static List<Specialization> rivalsOfFallback(NodeClass node, JavaTypes types) {
        List<Specialization> ordinary =
                node.specializations().stream().filter(s -> !s.isFallback()).toList();
        if (ordinary.size() == node.specializations().size()) {
            return List.of();
        }
        return ordinary.stream()
                .filter(narrow -> ordinary.stream()
                        .skip(narrow.index() + 1L)
                        .noneMatch(wide -> !node.canBan(wide) && node.covers(wide, narrow, types)))
                .toList();
    }

    /** The call that tells whether the fallback must yield, unless it never has to. */
    Optional<CodeBlock> anyWouldMatch(Site site) {
        return rivals.isEmpty()
                ? Optional.empty()
                : Optional.of(paths.call(site, anyWouldMatch, rivalsTakeFrame(), true, layout.node.operandTypes()));
    }

    /** Calls a specialization. One that asks to be rewritten is banned, and the search starts again. */
    void invoke(Attempt attempt, Site site) {
        attempt.invoke(
                () -> {
                    Layout.Slots slots = layout.slots(attempt.specialization);
                    attempt.body.deoptimize();
                    layout.state.change(attempt.body, slots.active(), Objects.requireNonNull(slots.banned()));
                    caches.drop(attempt.body, attempt.specialization);
                },
                () -> paths.finishWith(site, layout.specialize, false));
    }

    /** Opens a block that runs for each entry, and returns the entry's name. */
    static String walk(Body body, Caches.Entries entries) {
        String entry = body.local("entry");
        if (entries.isList()) {
            body.open(
                    "for ($1T $2L = this.$3L; $2L != null; $2L = $2L.$4L)",
                    entries.type(),
                    entry,
                    entries.field(),
                    entries.next());
        } else {
            body.statement("$T $L = this.$L", entries.type(), entry, entries.field());
            body.require("$L != null", entry);
        }
        return entry;
    }

    void declare(TypeSpec.Builder type) {
        type.addMethod(specialize());
        if (!rivals.isEmpty()) {
            type.addMethod(probe());
        }
    }

    private MethodSpec specialize() {
        Paths.Draft draft = paths.generalPath(layout.specialize, false);
        Site site = draft.site();
        Body body = site.body();
        String lock = body.local("lock");
        body.statement("$1T $2L = $1T.acquire(this)", Api.SPECIALIZATION_LOCK, lock);
        body.open("try");
        caches.allEntries().forEach(entries -> dropInvalid(body, entries));
        layout.state.load(body);
        Finder finder = new Activation(site, lock);
        for (Specialization specialization : layout.node.specializations()) {
            search(
                    site,
                    specialization,
                    Stream.ofNullable(layout.slots(specialization).banned()).toList(),
                    finder);
        }
        if (body.isReachable()) {
            paths.throwUnsupported(site);
        }
        body.next("finally");
        body.statement("$L.release()", lock);
        body.closeExiting();
        return draft.build();
    }

    private static void dropInvalid(Body body, Caches.Entries entries) {
        if (!entries.assumptions().isEmpty()) {
            int depth = body.depth();
            String head = body.local(entries.field());
            body.statement("$T $L = this.$L", entries.type(), head, entries.field());
            body.require("$L != null", head);
            body.statement("$1L = $1L.withoutInvalid()", head);
            publish(body, entries, CodeBlock.of("$L", head));
            body.closeTo(depth);
        }
    }

    private static void publish(Body body, Caches.Entries entries, CodeBlock entry) {
        CodeBlock adopted = entries.holdNodes() ? CodeBlock.of("insert($L)", entry) : entry;
        body.statement("this.$L = $T.publish($L)", entries.field(), Api.SUPPORT, adopted);
    }

    private MethodSpec probe() {
        Paths.Draft draft = paths.draft(
                anyWouldMatch,
                rivalsTakeFrame(),
                true,
                layout.node.operandTypes(),
                new Site.Outcome(layout.types.primitive(TypeKind.BOOLEAN), false));
        Finder finder = new Probe();
        for (Specialization rival : rivals) {
            Layout.Slots slots = layout.slots(rival);
            List<StateBits.Mask> skipWhen =
                    new ArrayList<>(Stream.ofNullable(slots.banned()).toList());
            boolean triedInFull = caches.entries(rival).isEmpty()
                    && layout.node.operands().stream()
                            .allMatch(operand ->
                                    layout.sources(rival, operand.index()).isEmpty());
            if (triedInFull) {
                skipWhen.add(slots.active());
            }
            search(draft.site(), rival, skipWhen, finder);
        }
        if (draft.site().body().isReachable()) {
            draft.site().body().exit("return false");
        }
        // Initializers and assumptions are written for the slow path, so compiled code must not inline them.
        if (rivals.stream().anyMatch(SlowPath::dependsOnInstance)) {
            draft.method().addAnnotation(Api.BOUNDARY);
        }
        return draft.build();
    }

    private boolean rivalsTakeFrame() {
        return rivals.stream().anyMatch(Specialization::takesFrame);
    }

    private static boolean dependsOnInstance(Specialization specialization) {
        return !specialization.assumptions().isEmpty()
                || specialization.hasWeakCache()
                || specialization.guards().stream()
                        .flatMap(guard -> specialization.reads(guard.expression()))
                        .anyMatch(parameter -> parameter instanceof Parameter.Cached cache && cache.group() == null);
    }

    private void search(Site site, Specialization specialization, List<StateBits.Mask> skipWhen, Finder finder) {
        Body body = site.body();
        if (!body.isReachable()) {
            return;
        }
        int depth = body.depth();
        if (!skipWhen.isEmpty()) {
            body.require(layout.state.none(skipWhen));
        }
        Attempt attempt = Attempt.begin(layout, site, specialization, false, (at, cache) -> obtain(at, cache, finder));
        attempt.require(attempt.leadingGuards());
        Optional<Caches.Entries> entries = caches.entries(specialization)
                .filter(found -> finder instanceof Activation || dependsOnInstance(specialization));
        Optional<CodeBlock> count = entries.flatMap(found -> searchEntries(attempt, found, finder));
        boolean limitNeedsCaches = specialization.readsCache(specialization.limit());
        count.filter(unused -> !limitNeedsCaches).ifPresent(used -> requireRoom(attempt, used));
        attempt.require(attempt.trailingGuards());
        count.filter(unused -> limitNeedsCaches).ifPresent(used -> requireRoom(attempt, used));
        List<CodeBlock> assumptions = attempt.requireAssumptions();
        specialization.caches().stream()
                .filter(cache -> cache.holding() == Parameter.Holding.WEAK)
                .forEach(cache -> attempt.variable(cache.name()));
        finder.foundNew(attempt, assumptions);
        body.closeTo(depth);
    }

    /** Tries the existing entries. Returns their number if they form a list; else requires that there is none. */
    private Optional<CodeBlock> searchEntries(Attempt attempt, Caches.Entries entries, Finder finder) {
        Body body = attempt.body;
        attempt.convertOperandsOf(attempt.trailingGuards());
        Optional<CodeBlock> count = entries.isList()
                ? Optional.of(body.declare(layout.types.primitive(TypeKind.INT), "count", CodeBlock.of("0"))
                        .code())
                : Optional.empty();
        int depth = body.depth();
        String entry = walk(body, entries);
        count.ifPresent(counter -> body.statement("$L++", counter));
        Attempt existing = attempt.nested(
                (at, cache) -> cache.group() == null ? at.readFrom(entry, cache) : obtain(at, cache, finder));
        List<Parameter.Cached> weak = attempt.specialization.caches().stream()
                .filter(cache -> cache.holding() == Parameter.Holding.WEAK)
                .toList();
        weak.forEach(cache -> existing.variable(cache.name()));
        existing.recheck(attempt.trailingGuards());
        finder.foundEntry(existing);
        body.closeTo(depth);
        if (count.isEmpty()) {
            Stream<CodeBlock> collected =
                    weak.stream().map(cache -> CodeBlock.of("$L.$L.get() == null", entry, cache.name()));
            CodeBlock vacant = Stream.concat(Stream.of(CodeBlock.of("$L == null", entry)), collected)
                    .collect(CodeBlock.joining(" || "));
            body.require(weak.isEmpty() ? "$L" : "($L)", vacant);
        }
        return count;
    }

    private static void requireRoom(Attempt attempt, CodeBlock count) {
        attempt.body.require("$L < $L", count, attempt.evaluate(attempt.specialization.limit()));
    }

    private CodeBlock obtain(Attempt attempt, Parameter.Cached cache, Finder finder) {
        Optional<Caches.Direct> direct = caches.direct(attempt.specialization, cache);
        if (cache.group() != null) {
            return finder.shared(attempt, cache, direct.orElseThrow());
        }
        CodeBlock value = attempt.evaluate(cache.initializer());
        if (direct.isPresent()) {
            CodeBlock ready = layout.state.isSet(direct.get().ready());
            value = CodeBlock.of("$L ? this.$L : $L", ready, direct.get().field(), value);
        }
        return finder.fresh(attempt, cache, value);
    }

    /** Answers whether the search finds anything. */
    private final class Probe implements Finder {
        @Override
        public CodeBlock shared(Attempt attempt, Parameter.Cached cache, Caches.Direct direct) {
            Body body = attempt.body;
            body.when(layout.state.none(List.of(direct.ready())), () -> body.exit("return true"));
            body.statement("$T.acquireCaches()", Api.SUPPORT);
            return CodeBlock.of("this.$L", direct.field());
        }

        @Override
        public CodeBlock fresh(Attempt attempt, Parameter.Cached cache, CodeBlock value) {
            return attempt.declare(cache, value);
        }

        @Override
        public void foundEntry(Attempt attempt) {
            attempt.body.exit("return true");
        }

        @Override
        public void foundNew(Attempt attempt, List<CodeBlock> assumptions) {
            attempt.body.exit("return true");
        }
    }

    /** Makes what the search finds part of the state, and runs it. */
    private final class Activation implements Finder {
        private final Site site;
        private final Body body;
        private final String lock;

        Activation(Site site, String lock) {
            this.site = site;
            this.body = site.body();
            this.lock = lock;
        }

        @Override
        public CodeBlock shared(Attempt attempt, Parameter.Cached cache, Caches.Direct direct) {
            CodeBlock value = attempt.evaluate(cache.initializer());
            body.when(layout.state.isStillClear(direct.ready()), () -> {
                body.statement("this.$L = $L", direct.field(), fresh(attempt, cache, value));
                body.statement("$T.releaseFence()", VarHandle.class);
                layout.state.write(body, List.of(), List.of(direct.ready()));
            });
            return CodeBlock.of("this.$L", direct.field());
        }

        @Override
        public CodeBlock fresh(Attempt attempt, Parameter.Cached cache, CodeBlock value) {
            CodeBlock local = attempt.declare(cache, value);
            if (cache.holding().adopts()) {
                boolean byInterface =
                        cache.holding() == Parameter.Holding.CHILD && !layout.types.is(cache.type(), Api.NODE);
                body.statement("insert($L)", byInterface ? CodeBlock.of("($T) $L", Api.NODE, local) : local);
            }
            return local;
        }

        @Override
        public void foundEntry(Attempt attempt) {
            activate(attempt, false);
        }

        @Override
        public void foundNew(Attempt attempt, List<CodeBlock> assumptions) {
            Specialization specialization = attempt.specialization;
            specialization.caches().forEach(cache -> attempt.variable(cache.name()));
            Optional<Caches.Entries> entries = caches.entries(specialization);
            if (entries.isPresent()) {
                addEntry(attempt, entries.get(), assumptions);
            } else if (!specialization.ownCaches().isEmpty()) {
                for (Parameter.Cached cache : specialization.ownCaches()) {
                    String field =
                            caches.direct(specialization, cache).orElseThrow().field();
                    body.statement("this.$L = $L", field, attempt.variable(cache.name()));
                }
                body.statement("$T.releaseFence()", VarHandle.class);
            }
            activate(attempt, true);
        }

        private void addEntry(Attempt attempt, Caches.Entries entries, List<CodeBlock> assumptions) {
            List<CodeBlock> arguments = new ArrayList<>();
            if (entries.isList()) {
                arguments.add(CodeBlock.of("this.$L", entries.field()));
            }
            for (Parameter.Cached cache : attempt.specialization.ownCaches()) {
                CodeBlock value = attempt.variable(cache.name());
                boolean weak = cache.holding() == Parameter.Holding.WEAK;
                arguments.add(weak ? CodeBlock.of("new $T<>($L)", Attempt.WEAK_REFERENCE, value) : value);
            }
            arguments.addAll(assumptions);
            publish(body, entries, CodeBlock.of("new $T($L)", entries.type(), Value.commas(arguments.stream())));
        }

        private void activate(Attempt attempt, boolean isNew) {
            Specialization specialization = attempt.specialization;
            for (Operand operand : layout.node.operands()) {
                TypeMirror target = specialization.operandTypes().get(operand.index());
                CodeBlock value = site.operands().get(operand.index()).code();
                layout.sources(specialization, operand.index())
                        .ifPresent(range -> layout.state.add(
                                body, range, layout.conversions.call("specializeImplicit", target, value)));
            }
            if (isNew) {
                List<Specialization> replaced = specialization.replaces().stream()
                        .map(layout.node.specializations()::get)
                        .toList();
                List<StateBits.Mask> set =
                        new ArrayList<>(List.of(layout.slots(specialization).active()));
                replaced.forEach(other ->
                        set.add(Objects.requireNonNull(layout.slots(other).banned())));
                layout.state.write(body, layout.active(replaced.stream()), set);
                replaced.forEach(other -> caches.drop(body, other));
            }
            body.statement("$L.release()", lock);
            if (isNew) {
                report(specialization);
            }
            invoke(attempt, site);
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
}
