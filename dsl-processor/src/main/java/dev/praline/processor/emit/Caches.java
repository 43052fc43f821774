package dev.praline.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeSpec;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.Spelling;
import dev.praline.processor.model.Parameter;
import dev.praline.processor.model.Specialization;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/**
 * Where a node keeps its cached values.
 *
 * <p>A value that never changes once written, because it is shared or its specialization has one instance for good, is
 * a field of the node, published by a state bit. All others are in immutable entries, so that a thread never sees half
 * of an instance that another thread is adding or removing.
 */
final class Caches {
    /** A field of the node, which may be read once the bit is set. */
    record Direct(String field, StateBits.Mask ready) {}

    private final Layout layout;
    private final Map<Integer, Entries> entries = new LinkedHashMap<>();
    private final Map<String, Direct> direct = new HashMap<>();
    private final List<FieldSpec> fields = new ArrayList<>();

    Caches(Layout layout, ClassName generated) {
        this.layout = layout;
        for (Specialization specialization : layout.node.specializations()) {
            boolean changes = specialization.isInlineCache()
                    || specialization.hasWeakCache()
                    || (layout.node.canBan(specialization)
                            && !specialization.ownCaches().isEmpty());
            if (changes || !specialization.assumptions().isEmpty()) {
                addEntries(specialization, generated);
            }
            for (Parameter.Cached cache : specialization.caches()) {
                if (cache.group() != null || entries(specialization).isEmpty()) {
                    direct.computeIfAbsent(key(specialization, cache), unused -> addField(specialization, cache));
                }
            }
        }
    }

    private void addEntries(Specialization specialization, ClassName generated) {
        String name = layout.slots(specialization).name();
        ClassName entry = generated.nestedClass(layout.names.fresh(Spelling.capitalize(name) + "Entry"));
        Names inside =
                new Names(specialization.caches().stream().map(Parameter::name).toList());
        Entries added = new Entries(
                specialization,
                entry,
                layout.parameterized(entry),
                layout.names.fresh(name + "Cache"),
                inside.fresh("next"),
                specialization.assumptions().stream()
                        .map(unused -> inside.fresh("assumption"))
                        .toList());
        entries.put(specialization.index(), added);
        fields.add(FieldSpec.builder(added.type(), added.field(), Modifier.PRIVATE)
                .addAnnotation(added.holdNodes() ? Api.CHILD : Api.COMPILATION_FINAL)
                .build());
    }

    private Direct addField(Specialization specialization, Parameter.Cached cache) {
        Layout.Slots slots = layout.slots(specialization);
        boolean shared = cache.group() != null;
        String field = layout.names.fresh((shared ? "shared" : slots.name()) + Spelling.capitalize(cache.name()));
        fields.add(Entries.field(cache, field, false)
                .addModifiers(Modifier.PRIVATE)
                .build());
        return new Direct(field, shared ? layout.state.flag(field) : slots.active());
    }

    private static String key(Specialization specialization, Parameter.Cached cache) {
        return cache.group() == null ? specialization.index() + "." + cache.name() : "shared." + cache.group();
    }

    Optional<Entries> entries(Specialization specialization) {
        return Optional.ofNullable(entries.get(specialization.index()));
    }

    Collection<Entries> allEntries() {
        return entries.values();
    }

    Optional<Direct> direct(Specialization specialization, Parameter.Cached cache) {
        return Optional.ofNullable(direct.get(key(specialization, cache)));
    }

    /** Forgets the entries of a specialization that was just banned. */
    void drop(Body body, Specialization specialization) {
        entries(specialization).ifPresent(found -> body.statement("this.$L = null", found.field()));
    }

    void declare(TypeSpec.Builder type) {
        type.addFields(fields);
        entries.values().forEach(found -> type.addType(found.declare(layout)));
    }
}
