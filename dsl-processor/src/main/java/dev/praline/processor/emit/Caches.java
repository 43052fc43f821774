package dev.praline.processor.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.praline.processor.expression.Expression;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.JavaTypes;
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
import javax.lang.model.type.TypeMirror;

/**
 * Where a node keeps its cached values.
 *
 * <p>A value that never changes once written, because it is shared or its specialization has one instance for good, is
 * a field of the node, published by a state bit. All others are in immutable entries, so that a thread never sees half
 * of an instance that another thread is adding or removing.
 */
final class Caches {
    /** The list, or single instance, of one specialization's entries. */
    record Entries(
            Specialization specialization,
            ClassName name,
            TypeName type,
            String field,
            String next,
            List<String> assumptions) {

        boolean isList() {
            return specialization.isInlineCache();
        }

        boolean holdNodes() {
            return specialization.ownCaches().stream()
                    .anyMatch(cache -> cache.holding().adopts());
        }
    }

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
        fields.add(field(cache, field, false).addModifiers(Modifier.PRIVATE).build());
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
        entries.values().forEach(found -> type.addType(entryClass(found)));
    }

    private FieldSpec.Builder field(Parameter.Cached cache, String name, boolean inEntry) {
        TypeName type = TypeName.get(cache.type());
        Parameter.Holding holding = cache.holding();
        FieldSpec.Builder field = FieldSpec.builder(
                holding == Parameter.Holding.WEAK ? ParameterizedTypeName.get(Attempt.WEAK_REFERENCE, type) : type,
                name);
        if (holding.adopts()) {
            return field.addAnnotation(holding == Parameter.Holding.CHILD ? Api.CHILD : Api.CHILDREN);
        }
        if (cache.dimensions() > 0 && holding == Parameter.Holding.PLAIN) {
            field.addAnnotation(constantElements(cache.dimensions()));
        } else if (!inEntry) {
            field.addAnnotation(Api.COMPILATION_FINAL);
        }
        return inEntry ? field.addModifiers(Modifier.FINAL) : field;
    }

    private static AnnotationSpec constantElements(int dimensions) {
        return AnnotationSpec.builder(Api.COMPILATION_FINAL)
                .addMember("dimensions", "$L", dimensions)
                .build();
    }

    /** The constructor takes the next entry, the cached values and the assumptions. */
    private TypeSpec entryClass(Entries found) {
        Specialization specialization = found.specialization();
        List<FieldSpec> parts = new ArrayList<>();
        if (found.isList()) {
            FieldSpec.Builder next = FieldSpec.builder(found.type(), found.next());
            parts.add((found.holdNodes() ? next.addAnnotation(Api.CHILD) : next.addModifiers(Modifier.FINAL)).build());
        }
        specialization
                .ownCaches()
                .forEach(cache -> parts.add(field(cache, cache.name(), true).build()));
        for (int i = 0; i < found.assumptions().size(); i++) {
            TypeMirror type = assumptionType(specialization.assumptions().get(i), layout.types);
            FieldSpec.Builder field =
                    FieldSpec.builder(TypeName.get(type), found.assumptions().get(i), Modifier.FINAL);
            parts.add((JavaTypes.isArray(type) ? field.addAnnotation(constantElements(1)) : field).build());
        }
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder();
        parts.forEach(part -> constructor.addParameter(part.type(), part.name()).addStatement("this.$1N = $1N", part));
        TypeSpec.Builder type = TypeSpec.classBuilder(found.name())
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .addTypeVariables(layout.typeVariables())
                .addFields(parts)
                .addMethod(constructor.build());
        if (found.holdNodes()) {
            type.superclass(Api.NODE);
        }
        if (!found.assumptions().isEmpty()) {
            type.addMethod(isValid(found)).addMethod(withoutInvalid(found, parts));
        }
        return type.build();
    }

    static TypeMirror assumptionType(Expression assumption, JavaTypes types) {
        TypeMirror single = types.get(Api.ASSUMPTION);
        return JavaTypes.isArray(assumption.type()) ? types.arrayOf(single) : single;
    }

    private static MethodSpec isValid(Entries found) {
        CodeBlock all = found.assumptions().stream()
                .map(name -> CodeBlock.of("$T.isValid($L)", Api.SUPPORT, name))
                .collect(CodeBlock.joining(" && "));
        return MethodSpec.methodBuilder("isValid")
                .returns(boolean.class)
                .addStatement("return $L", all)
                .build();
    }

    private MethodSpec withoutInvalid(Entries found, List<FieldSpec> parts) {
        MethodSpec.Builder method = MethodSpec.methodBuilder("withoutInvalid").returns(found.type());
        if (!found.isList()) {
            return method.addStatement("return isValid() ? this : null").build();
        }
        CodeBlock others = Value.commas(parts.stream().skip(1).map(part -> CodeBlock.of("this.$N", part)));
        return method.addStatement(
                        "$1T rest = this.$2L == null ? null : this.$2L.withoutInvalid()", found.type(), found.next())
                .beginControlFlow("if (!isValid())")
                .addStatement("return rest")
                .endControlFlow()
                .addStatement("return rest == this.$L ? this : new $T(rest, $L)", found.next(), found.type(), others)
                .build();
    }
}
