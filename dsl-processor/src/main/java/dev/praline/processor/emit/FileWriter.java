package dev.praline.processor.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.mirror.Members;
import dev.praline.processor.model.Exports;
import dev.praline.processor.model.GeneratedNames;
import dev.praline.processor.model.NodeClass;
import dev.praline.processor.model.Specialization;
import dev.praline.processor.model.TypeSystem;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Assembles the generated classes of one top-level class into source files. */
public record FileWriter(JavaTypes types, Members members, GeneratedNames names) {
    /** Generated code repeats the user's types and calls, whose warnings are reported where they are declared. */
    private static final List<String> REPEATED_WARNINGS = List.of(
            "auxiliaryclass", "cast", "deprecation", "exports", "overloads", "rawtypes", "removal", "unchecked");

    public JavaFile typeSystem(TypeSystem system, TypeElement topLevel) {
        return file(new TypeSystemWriter(types, system).write(), Objects.requireNonNull(system.element()), topLevel);
    }

    /** The file for the nodes in a top-level class, if it has any. */
    public Optional<JavaFile> nodes(TypeElement topLevel, Map<TypeElement, NodeClass> nodes) {
        return holder(topLevel, nodes).map(type -> file(type, topLevel, topLevel));
    }

    public JavaFile exports(Exports exports, TypeElement topLevel) {
        return file(new ExportWriter(types, members, exports).write(), exports.receiver(), topLevel);
    }

    private JavaFile file(TypeSpec.Builder type, TypeElement origin, TypeElement topLevel) {
        CodeBlock warnings = strings(REPEATED_WARNINGS.stream());
        type.addOriginatingElement(topLevel)
                .addAnnotation(AnnotationSpec.builder(Api.GENERATED_BY)
                        .addMember("value", "$T.class", ClassName.get(origin))
                        .build())
                .addAnnotation(AnnotationSpec.builder(SuppressWarnings.class)
                        .addMember("value", "{$L}", warnings)
                        .build());
        return JavaFile.builder(types.packageOf(topLevel), type.build())
                .indent("    ")
                .build();
    }

    private Optional<TypeSpec.Builder> holder(TypeElement element, Map<TypeElement, NodeClass> nodes) {
        List<TypeSpec> nested = Members.nestedTypes(element).stream()
                .flatMap(inner -> holder(inner, nodes).stream())
                .map(inner -> inner.addModifiers(Modifier.STATIC).build())
                .toList();
        NodeClass node = nodes.get(element);
        if (node == null && nested.isEmpty()) {
            return Optional.empty();
        }
        TypeSpec.Builder holder = TypeSpec.classBuilder(names.holder(element)).addModifiers(Modifier.FINAL);
        if (element.getModifiers().contains(Modifier.PUBLIC)
                || element.getModifiers().contains(Modifier.PROTECTED)) {
            holder.addModifiers(Modifier.PUBLIC);
        }
        if (node == null || !GeneratedNames.hasCachedForm(element) || GeneratedNames.hasFactory(element)) {
            holder.addMethod(MethodSpec.constructorBuilder()
                    .addModifiers(Modifier.PRIVATE)
                    .build());
        }
        if (node != null) {
            declareNode(holder, node);
        }
        List<TypeElement> withFactory = nodes.keySet().stream()
                .filter(inner -> GeneratedNames.hasFactory(inner) && encloses(element, inner))
                .toList();
        if (!nested.isEmpty() && !withFactory.isEmpty()) {
            holder.addMethod(getFactories(withFactory));
        }
        return Optional.of(holder.addTypes(nested));
    }

    private void declareNode(TypeSpec.Builder holder, NodeClass node) {
        TypeElement element = node.element();
        Layout layout = new Layout(node, types, members);
        Paths paths = new Paths(layout);
        ConstructionWriter construction = new ConstructionWriter(layout, paths);
        ClassName subclass = names.subclass(element);
        if (GeneratedNames.hasFactory(element)) {
            TypeSpec.Builder type =
                    TypeSpec.classBuilder(subclass).addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL);
            declareSubclass(type, subclass, construction);
            holder.addType(type.build());
            new FactoryWriter(types, node).declare(holder, names.holder(element));
        } else if (GeneratedNames.hasCachedForm(element)) {
            declareSubclass(holder, subclass, construction);
        }
        if (GeneratedNames.hasCachedForm(element)) {
            node.shape()
                    .constructors()
                    .forEach(constructor -> holder.addMethod(construction.create(constructor, subclass)));
        }
        if (GeneratedNames.hasUncachedForm(element)) {
            new UncachedWriter(layout, paths, construction, members).declare(holder, names.holder(element));
        }
    }

    static void declareSubclass(TypeSpec.Builder type, ClassName name, ConstructionWriter construction) {
        Layout layout = construction.layout();
        Paths paths = construction.paths();
        // These take their state bits first, as every method that follows needs the number of state fields.
        Caches caches = new Caches(layout, name);
        FallbackGuard fallbackGuard = new FallbackGuard(layout, paths, caches);
        ExecuteWriter executes = new ExecuteWriter(layout, paths, new FastPath(layout, paths, caches, fallbackGuard));

        type.addTypeVariables(layout.typeVariables()).superclass(layout.node.superclass(layout.types));
        layout.state.declareFields(type);
        construction.declareFields(type, false);
        caches.declare(type);
        layout.node.shape().constructors().forEach(inherited -> type.addMethod(construction.constructor(inherited)));
        executes.declare(type);
        if (!layout.isStateless()) {
            type.addAnnotation(specializationBits(layout, caches));
            type.addMethod(new SlowPath(layout, paths, caches).write());
            fallbackGuard.declare(type);
        }
        layout.state.declareChangers(type);
        construction.declareAccessors(type);
    }

    private static AnnotationSpec specializationBits(Layout layout, Caches caches) {
        List<Specialization> all = layout.node.specializations();
        List<Layout.Slots> slots = all.stream().map(layout::slots).toList();
        Stream<CodeBlock> bits = slots.stream().map(slot -> CodeBlock.of("$L", layout.state.position(slot.active())));
        AnnotationSpec.Builder annotation = AnnotationSpec.builder(Api.SPECIALIZATION_BITS)
                .addMember("names", "{$L}", strings(slots.stream().map(Layout.Slots::name)))
                .addMember("bits", "{$L}", Value.commas(bits));
        if (!layout.state.words().equals(List.of("state"))) {
            annotation.addMember("fields", "{$L}", strings(layout.state.words().stream()));
        }
        if (all.stream().anyMatch(Specialization::isInlineCache)) {
            Stream<String> fields = all.stream()
                    .map(each -> caches.entries(each)
                            .filter(Entries::isList)
                            .map(Entries::field)
                            .orElse(""));
            annotation.addMember("caches", "{$L}", strings(fields));
        }
        return annotation.build();
    }

    private static CodeBlock strings(Stream<String> values) {
        return Value.commas(values.map(value -> CodeBlock.of("$S", value)));
    }

    private MethodSpec getFactories(List<TypeElement> nodes) {
        TypeElement common = Members.hierarchy(nodes.get(0)).stream()
                .filter(base ->
                        nodes.stream().allMatch(node -> Members.hierarchy(node).contains(base)))
                .reduce((far, near) -> near)
                .orElseThrow();
        TypeName created =
                nodes.size() == 1 ? ClassName.get(common) : WildcardTypeName.subtypeOf(ClassName.get(common));
        return MethodSpec.methodBuilder("getFactories")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .returns(FactoryWriter.listOf(ParameterizedTypeName.get(Api.NODE_FACTORY, created)))
                .addStatement(
                        "return $T.of($L)",
                        List.class,
                        Value.commas(nodes.stream().map(node -> CodeBlock.of("$T.getInstance()", names.holder(node)))))
                .build();
    }

    private static boolean encloses(TypeElement outer, TypeElement inner) {
        return outer.equals(inner)
                || (inner.getEnclosingElement() instanceof TypeElement next && encloses(outer, next));
    }
}
