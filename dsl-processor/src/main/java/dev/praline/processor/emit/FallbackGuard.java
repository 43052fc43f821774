package dev.praline.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeSpec;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.model.NodeClass;
import dev.praline.processor.model.Parameter;
import dev.praline.processor.model.Specialization;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;

/** Writes the method that tells the fallback whether some specialization would answer instead. */
final class FallbackGuard {
    private final Layout layout;
    private final Paths paths;
    private final Caches caches;
    private final List<Specialization> rivals;
    private final String name;

    FallbackGuard(Layout layout, Paths paths, Caches caches) {
        this.layout = layout;
        this.paths = paths;
        this.caches = caches;
        this.rivals = rivals(layout.node, layout.types);
        this.name = layout.names.fresh("anyWouldMatch");
    }

    /** The specializations that a fallback must yield to, but for those that a later one stands for. */
    private static List<Specialization> rivals(NodeClass node, JavaTypes types) {
        List<Specialization> ordinary =
                node.specializations().stream().filter(s -> !s.isFallback()).toList();
        if (ordinary.size() == node.specializations().size()) {
            return List.of();
        }
        return ordinary.stream()
                .filter(narrow ->
                        !node.specializations().get(narrow.index() + 1).pastLimit())
                .filter(narrow ->
                        ordinary.stream().skip(narrow.index() + 1L).noneMatch(wide -> node.covers(wide, narrow, types)))
                .toList();
    }

    /** The call of the method, unless the fallback never has to yield. */
    Optional<CodeBlock> call(Site site) {
        return rivals.isEmpty()
                ? Optional.empty()
                : Optional.of(paths.call(site, name, takesFrame(), true, layout.node.operandTypes()));
    }

    void declare(TypeSpec.Builder type) {
        if (rivals.isEmpty()) {
            return;
        }
        Site.Outcome answer = new Site.Outcome(layout.types.primitive(TypeKind.BOOLEAN), false);
        Paths.Draft draft = paths.draft(name, takesFrame(), true, layout.node.operandTypes(), answer);
        Search probe = new Probe(layout, caches, draft.site());
        for (Specialization rival : rivals) {
            probe.search(rival, skipWhen(rival), caches.entries(rival).filter(unused -> dependsOnInstance(rival)));
        }
        if (probe.body.isReachable()) {
            probe.body.exit("return false");
        }
        // Initializers and assumptions are written for the slow path, so compiled code must not inline them.
        if (rivals.stream().anyMatch(FallbackGuard::dependsOnInstance)) {
            draft.method().addAnnotation(Api.BOUNDARY);
        }
        type.addMethod(draft.build());
    }

    /** A specialization that is in use was just tried, unless it could still gain an entry or a source type. */
    private List<StateBits.Mask> skipWhen(Specialization rival) {
        Layout.Slots slots = layout.slots(rival);
        boolean triedInFull = caches.entries(rival).isEmpty()
                && layout.node.operands().stream()
                        .allMatch(operand ->
                                layout.sources(rival, operand.index()).isEmpty());
        return Stream.concat(
                        Stream.ofNullable(slots.banned()),
                        Stream.of(slots.active()).filter(unused -> triedInFull))
                .toList();
    }

    private boolean takesFrame() {
        return rivals.stream().anyMatch(Specialization::takesFrame);
    }

    private static boolean dependsOnInstance(Specialization specialization) {
        return !specialization.assumptions().isEmpty()
                || specialization.hasWeakCache()
                || specialization.guards().stream()
                        .flatMap(guard -> specialization.reads(guard.expression()))
                        .anyMatch(parameter -> parameter instanceof Parameter.Cached cache && cache.group() == null);
    }

    /** A search that changes nothing. */
    private static final class Probe extends Search {
        Probe(Layout layout, Caches caches, Site site) {
            super(layout, caches, site);
        }

        /** Sends the node to the slow path once, to compute the value. */
        @Override
        void prepareShared(Attempt attempt, Parameter.Cached cache, Caches.Direct direct) {
            body.when(layout.state.none(List.of(direct.ready())), () -> body.exit("return true"));
            body.statement("$T.acquireCaches()", Api.SUPPORT);
        }

        @Override
        CodeBlock fresh(Attempt attempt, Parameter.Cached cache, CodeBlock value) {
            return attempt.declare(cache, value);
        }

        @Override
        void foundEntry(Attempt attempt) {
            body.exit("return true");
        }

        @Override
        void foundNew(Attempt attempt, List<CodeBlock> assumptions) {
            body.exit("return true");
        }
    }
}
