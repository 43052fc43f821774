package dev.praline.processor.validation;

import com.palantir.javapoet.ClassName;
import dev.praline.processor.mirror.Annotation;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.mirror.Members;
import dev.praline.processor.mirror.Mistakes;
import dev.praline.processor.model.GeneratedNames;
import java.util.List;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Checks annotated fields, methods and parameters that no generated node would otherwise look at. */
public record DeclarationValidator(JavaTypes types, Mistakes mistakes) {
    /** Checks an element and all inside it. */
    public void checkAllIn(Element element) {
        for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
            check(ClassName.get((TypeElement) mirror.getAnnotationType().asElement()), element);
        }
        (element instanceof ExecutableElement method ? method.getParameters() : element.getEnclosedElements())
                .forEach(this::checkAllIn);
    }

    private void check(ClassName annotation, Element element) {
        if (annotation.equals(Api.CHILD) || annotation.equals(Api.CHILDREN)) {
            checkChildField(element, annotation.equals(Api.CHILDREN));
        } else if (List.of(Api.IMPLICIT_CAST, Api.TYPE_CHECK, Api.TYPE_CAST).contains(annotation)) {
            Element owner = Members.owner(element);
            if (!Annotation.isPresent(owner, Api.TYPE_SYSTEM) && !Members.isAbstract(owner)) {
                mistakes.add(element, "This method is in no type system. Annotate its class with @TypeSystem.");
            }
        } else if (annotation.equals(Api.EXPORT_MESSAGE) || annotation.equals(Api.EXPORT_MESSAGES)) {
            if (!Annotation.isPresent(Members.owner(element), Api.EXPORT_LIBRARY)) {
                mistakes.add(
                        element,
                        "This is in no class that exports a library. Annotate its class with @ExportLibrary(InteropLibrary.class).");
            }
        } else if (List.of(Api.CACHED, Api.BIND, Api.CACHED_LIBRARY).contains(annotation)) {
            if (!GeneratedNames.isSpecialization(Members.owner(element))
                    && !GeneratedNames.isExported(Members.owner(element))) {
                mistakes.add(
                        element,
                        "@" + annotation.simpleName()
                                + " has no effect here. Annotate the method with @Specialization, or remove it.");
            }
        } else if (annotation.equals(Api.SHARED)
                && !Annotation.isPresent(element, Api.CACHED)
                && !Annotation.isPresent(element, Api.CACHED_LIBRARY)) {
            mistakes.add(element, "Only a cached value can be shared. Add @Cached.");
        } else if (annotation.equals(Api.IDEMPOTENT) && Annotation.isPresent(element, Api.NON_IDEMPOTENT)) {
            mistakes.add(element, "A method cannot be both @Idempotent and @NonIdempotent. Remove one of them.");
        }
    }

    private void checkChildField(Element field, boolean many) {
        TypeMirror type = field.asType();
        if (Members.isStatic(field)) {
            mistakes.add(field, "A child belongs to one node. Remove 'static'.");
        } else if (!mayBeNode(Members.owner(field).asType(), false)) {
            mistakes.add(field, "Only a node has children. Make this class extend Node.");
        } else if (many != JavaTypes.isArray(type)) {
            mistakes.add(
                    field,
                    many
                            ? "@Children marks an array. Use @Child for one node."
                            : "@Child marks one node. Use @Children.");
        } else if (!mayBeNode(many ? JavaTypes.component(type) : type, true)) {
            mistakes.add(field, JavaTypes.describe(type) + " cannot hold a child. Give this field a node type.");
        } else if (!many && Members.isFinal(field)) {
            mistakes.add(field, "A @Child field is rewritten when the child is replaced. Remove 'final'.");
        }
    }

    /** A type that is or extends one still to be generated gets the benefit of the doubt. */
    private boolean mayBeNode(TypeMirror type, boolean allowInterface) {
        return type.getKind() == TypeKind.ERROR
                || types.is(type, Api.NODE)
                || types.element(type)
                        .filter(element -> (allowInterface && element.getKind().isInterface())
                                || Members.hierarchy(element).stream()
                                        .anyMatch(owner -> owner.getSuperclass().getKind() == TypeKind.ERROR))
                        .isPresent();
    }
}
