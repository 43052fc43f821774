package dev.praline.processor.model;

import com.palantir.javapoet.ClassName;
import dev.praline.processor.mirror.Annotation;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.Members;
import javax.lang.model.element.Element;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;

/** The names of generated classes. They nest as the annotated classes do. */
public final class GeneratedNames {
    private final Members members;

    public GeneratedNames(Members members) {
        this.members = members;
    }

    public static ClassName typeSystem(TypeElement type) {
        ClassName name = ClassName.get(type);
        return ClassName.get(name.packageName(), name.simpleName() + "Gen");
    }

    /** The class for a receiver's exports. The framework finds it by this name. */
    public static ClassName exports(TypeElement receiver) {
        ClassName name = ClassName.get(receiver);
        return ClassName.get(
                name.packageName(), String.join("_", name.simpleNames()).replace('$', '_') + "Gen");
    }

    public static boolean isExported(Element member) {
        return Annotation.isPresent(member, Api.EXPORT_MESSAGE) || Annotation.isPresent(member, Api.EXPORT_MESSAGES);
    }

    /** Whether one of the {@code @Generate} annotations applies to the class. */
    public static boolean isSwitchedOn(TypeElement type, ClassName annotation, boolean byDefault) {
        return Members.inherited(type, annotation)
                .filter(found -> found.element().equals(type) || found.flag("inherit"))
                .map(found -> found.flag("value"))
                .orElse(byDefault);
    }

    public static boolean isSpecialization(Element method) {
        return Annotation.isPresent(method, Api.SPECIALIZATION) || Annotation.isPresent(method, Api.FALLBACK);
    }

    public static boolean hasCachedForm(TypeElement node) {
        return isSwitchedOn(node, Api.GENERATE_CACHED, true) || isSwitchedOn(node, Api.GENERATE_INLINE, false);
    }

    public static boolean hasUncachedForm(TypeElement node) {
        return isSwitchedOn(node, Api.GENERATE_UNCACHED, false);
    }

    public static boolean hasFactory(TypeElement node) {
        return isSwitchedOn(node, Api.GENERATE_FACTORY, false) && hasCachedForm(node);
    }

    /** Whether the class gets a generated subclass. */
    public boolean isNode(TypeElement type) {
        boolean specialized = type.getEnclosedElements().stream().anyMatch(GeneratedNames::isSpecialization)
                || (mayOnlyInherit(type) && members.methods(type).stream().anyMatch(GeneratedNames::isSpecialization));
        return specialized && !isExported(type) && (hasCachedForm(type) || hasUncachedForm(type));
    }

    /** A top-level class with no annotation of the DSL is taken for a plain step in a hierarchy. */
    private static boolean mayOnlyInherit(TypeElement type) {
        return Members.isAbstract(type)
                && (type.getNestingKind() == NestingKind.MEMBER
                        || type.getAnnotationMirrors().stream()
                                .anyMatch(mirror ->
                                        mirror.getAnnotationType().toString().startsWith(Api.BIND.packageName())));
    }

    /** The outermost class generated for a type. It holds the static methods, and what nested types generate. */
    public ClassName holder(TypeElement type) {
        String name = isNode(type) && !hasFactory(type) ? subclassName(type) : Members.name(type) + "Factory";
        return type.getEnclosingElement() instanceof TypeElement outer
                ? holder(outer).nestedClass(name)
                : ClassName.get(ClassName.get(type).packageName(), name);
    }

    public ClassName subclass(TypeElement node) {
        return hasFactory(node) ? holder(node).nestedClass(subclassName(node)) : holder(node);
    }

    private static String subclassName(TypeElement node) {
        String name = Members.name(node);
        return name + (name.endsWith("Node") ? "Gen" : "NodeGen");
    }
}
