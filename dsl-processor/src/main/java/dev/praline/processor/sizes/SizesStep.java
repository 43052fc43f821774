package dev.praline.processor.sizes;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import dev.praline.processor.mirror.Annotation;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.mirror.Members;
import dev.praline.processor.mirror.Mistake;
import dev.praline.processor.mirror.Mistakes;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Takes one class through validation and emission. */
public record SizesStep(JavaTypes types) {
    static final String PACKAGE = "dev.praline.object";
    static final ClassName SHAPE = ClassName.get(PACKAGE, "Shape");

    /** The class's sizes, if it asks for them and has no mistake. */
    public Optional<JavaFile> generate(TypeElement type, Mistakes mistakes) {
        if (!Annotation.isPresent(type, ClassName.get(PACKAGE, "GenerateSizes"))) {
            return Optional.empty();
        }
        return mistakes.attempt(() -> checked(type))
                .map(checked -> JavaFile.builder(types.packageOf(type), new SizesWriter(type).write())
                        .indent("    ")
                        .build());
    }

    private TypeElement checked(TypeElement type) {
        Members.hierarchy(type).forEach(ancestor -> JavaTypes.resolved(ancestor.getSuperclass(), type));
        if (!types.is(type.asType(), ClassName.get(PACKAGE, "DynamicObject"))) {
            throw Mistake.at(type, "Only objects with properties have sizes. Extend DynamicObject.");
        } else if (type.getNestingKind() != NestingKind.TOP_LEVEL
                || !type.getTypeParameters().isEmpty()) {
            throw Mistake.at(type, "Only a top-level class without type parameters can have sizes.");
        } else if (Members.isFinal(type)
                || Members.isAbstract(type)
                || type.getModifiers().contains(Modifier.SEALED)) {
            throw Mistake.at(
                    type,
                    "This class is the smallest size, and the others extend it. Remove 'final', 'sealed' or 'abstract'.");
        } else if (ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
                .noneMatch(this::takesShape)) {
            throw Mistake.at(
                    type, "The sizes have no constructor to call. Add one that is not private and takes a Shape.");
        }
        return type;
    }

    private boolean takesShape(ExecutableElement constructor) {
        return !Members.isPrivate(constructor)
                && constructor.getThrownTypes().isEmpty()
                && constructor.getParameters().size() == 1
                && types.is(constructor.getParameters().get(0).asType(), SHAPE);
    }
}
