package dev.praline.processor;

import com.palantir.javapoet.JavaFile;
import dev.praline.processor.emit.FileWriter;
import dev.praline.processor.mirror.Annotation;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.mirror.Members;
import dev.praline.processor.mirror.Mistakes;
import dev.praline.processor.model.Exports;
import dev.praline.processor.model.GeneratedNames;
import dev.praline.processor.model.NodeClass;
import dev.praline.processor.model.TypeSystem;
import dev.praline.processor.reader.ExportReader;
import dev.praline.processor.reader.NodeReader;
import dev.praline.processor.reader.TypeSystemReader;
import dev.praline.processor.sizes.SizesStep;
import dev.praline.processor.validation.ExportValidator;
import dev.praline.processor.validation.NodeValidator;
import dev.praline.processor.wrapper.WrapperStep;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/** Takes one top-level class through reading, validation and emission. */
final class Generator {
    private final JavaTypes types;
    private final Members members;
    private final GeneratedNames names;
    private final NodeReader reader;
    private final ExportReader exportReader;

    Generator(JavaTypes types) {
        this.types = types;
        this.members = new Members(types);
        this.names = new GeneratedNames(members);
        this.reader = new NodeReader(types, members, names);
        this.exportReader = new ExportReader(types, members, names);
    }

    /** The files for a class and those nested in it. They count only if no mistake was added. */
    List<JavaFile> generate(TypeElement topLevel, Mistakes mistakes) {
        Map<TypeElement, NodeClass> nodes = new LinkedHashMap<>();
        List<TypeSystem> typeSystems = new ArrayList<>();
        List<Exports> exports = new ArrayList<>();
        List<JavaFile> companions = new ArrayList<>();
        withNested(topLevel).forEach(type -> {
            new WrapperStep(types, members).generate(type, topLevel, mistakes).ifPresent(companions::add);
            new SizesStep(types).generate(type, mistakes).ifPresent(companions::add);
            if (Annotation.isPresent(type, Api.EXPORT_LIBRARY)) {
                mistakes.attempt(() -> exportReader.read(type, mistakes)).ifPresent(found -> {
                    new ExportValidator(types, members, mistakes).check(found);
                    exports.add(found);
                });
            }
            if (Annotation.isPresent(type, Api.TYPE_SYSTEM)) {
                mistakes.attempt(() -> new TypeSystemReader(types, members).read(type))
                        .ifPresent(typeSystems::add);
            }
            if (mistakes.attempt(() -> names.isNode(type)).orElse(false)) {
                reader.read(type, mistakes).ifPresent(node -> {
                    new NodeValidator(types, members, mistakes).check(node);
                    nodes.put(type, node);
                });
            }
        });
        if (mistakes.count() > 0) {
            return List.of();
        }
        FileWriter writer = new FileWriter(types, members, names);
        return Stream.of(
                        exports.stream().map(found -> writer.exports(found, topLevel)),
                        typeSystems.stream().map(system -> writer.typeSystem(system, topLevel)),
                        writer.nodes(topLevel, nodes).stream(),
                        companions.stream())
                .flatMap(Function.identity())
                .toList();
    }

    private static Stream<TypeElement> withNested(TypeElement type) {
        return Stream.concat(Stream.of(type), Members.nestedTypes(type).stream().flatMap(Generator::withNested));
    }
}
