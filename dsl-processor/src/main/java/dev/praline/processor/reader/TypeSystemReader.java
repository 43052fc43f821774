package dev.praline.processor.reader;

import dev.praline.processor.mirror.Annotation;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.mirror.Members;
import dev.praline.processor.mirror.Mistake;
import dev.praline.processor.model.TypeSystem;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads a class that is annotated with {@code @TypeSystem}. */
public final class TypeSystemReader {
    private final JavaTypes types;
    private final Members members;

    public TypeSystemReader(JavaTypes types, Members members) {
        this.types = types;
        this.members = members;
    }

    TypeSystem referencedBy(TypeElement node) {
        return Members.inherited(node, Api.TYPE_SYSTEM_REFERENCE)
                .map(reference -> read(types.element(reference.type("value"))
                        .filter(type -> Annotation.isPresent(type, Api.TYPE_SYSTEM))
                        .orElseThrow(() -> reference
                                .location("value")
                                .mistake(JavaTypes.describe(reference.type("value"))
                                        + " is not a type system. Annotate it with @TypeSystem."))))
                .orElse(TypeSystem.NONE);
    }

    public TypeSystem read(TypeElement element) {
        Annotation annotation = Annotation.find(element, Api.TYPE_SYSTEM).orElseThrow();
        if (!types.isNameable(element.asType(), element)) {
            throw Mistake.at(element, "Generated code cannot reach a private type system. Remove 'private'.");
        }
        List<TypeSystem.ImplicitCast> implicitCasts = new ArrayList<>();
        List<TypeSystem.Rule> checks = new ArrayList<>();
        List<TypeSystem.Rule> casts = new ArrayList<>();
        for (ExecutableElement method : members.methods(element)) {
            if (Annotation.isPresent(method, Api.IMPLICIT_CAST)) {
                implicitCasts.add(implicitCast(element, method, implicitCasts));
            }
            Annotation.find(method, Api.TYPE_CHECK)
                    .ifPresent(check -> checks.add(rule(element, check, types.primitive(TypeKind.BOOLEAN), checks)));
            Annotation.find(method, Api.TYPE_CAST)
                    .ifPresent(cast -> casts.add(rule(element, cast, cast.type("value"), casts)));
        }
        TypeSystem system = new TypeSystem(element, annotation.types("value"), implicitCasts, checks, casts);
        for (TypeMirror type : system.allTypes(types)) {
            if (JavaTypes.isVoid(type) || !types.isNameable(type, element)) {
                throw annotation
                        .location()
                        .mistake("Generated code cannot hold values of type " + JavaTypes.describe(type)
                                + ". Use types that are neither void nor private.");
            }
        }
        return system;
    }

    private TypeSystem.ImplicitCast implicitCast(
            TypeElement owner, ExecutableElement method, List<TypeSystem.ImplicitCast> earlier) {
        TypeMirror target = JavaTypes.resolved(method.getReturnType(), method);
        if (!isStaticFunction(owner, method) || JavaTypes.isVoid(target)) {
            throw Mistake.at(
                    method,
                    "An @ImplicitCast must be a non-private static method that takes one value, returns another"
                            + " and throws no checked exception.");
        }
        TypeMirror source = JavaTypes.resolved(method.getParameters().get(0).asType(), method);
        if (types.sameErasure(source, target)) {
            throw Mistake.at(method, "This cast returns the type that it takes. Change one of them, or remove it.");
        }
        List<TypeSystem.ImplicitCast> siblings = earlier.stream()
                .filter(cast -> types.sameErasure(cast.target(), target))
                .toList();
        if (siblings.stream().anyMatch(cast -> types.sameErasure(cast.source(), source))) {
            throw Mistake.at(
                    method,
                    "There is already a cast from " + JavaTypes.describe(source) + " to " + JavaTypes.describe(target)
                            + ". Remove one of them.");
        }
        if (siblings.size() == Integer.SIZE - 1) {
            throw Mistake.at(method, "At most 31 types can cast to one type. Cast from a common supertype.");
        }
        return new TypeSystem.ImplicitCast(source, target, method);
    }

    private TypeSystem.Rule rule(
            TypeElement owner, Annotation annotation, TypeMirror result, List<TypeSystem.Rule> earlier) {
        ExecutableElement method = (ExecutableElement) annotation.element();
        TypeMirror type = annotation.type("value");
        if (!isStaticFunction(owner, method)
                || !types.same(method.getParameters().get(0).asType(), types.object())
                || !types.sameErasure(method.getReturnType(), result)) {
            throw Mistake.at(
                    method,
                    "Declare this method as 'static " + JavaTypes.describe(result) + " " + Members.name(method)
                            + "(Object value)', not private and with no checked exception.");
        }
        if (earlier.stream().anyMatch(rule -> types.sameErasure(rule.type(), type))) {
            throw Mistake.at(
                    method,
                    "Another method already does this for " + JavaTypes.describe(type) + ". Remove one of them.");
        }
        return new TypeSystem.Rule(type, method);
    }

    private boolean isStaticFunction(TypeElement owner, ExecutableElement method) {
        return Members.isStatic(method)
                && types.isVisible(method, owner)
                && method.getParameters().size() == 1
                && method.getThrownTypes().stream().noneMatch(types::isChecked);
    }
}
