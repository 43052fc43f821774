package dev.praline.processor.mirror;

import com.palantir.javapoet.ClassName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** The members of classes, inherited ones first and otherwise in declaration order. */
public final class Members {
    private final JavaTypes types;
    private final Map<TypeElement, List<ExecutableElement>> methods = new HashMap<>();

    public Members(JavaTypes types) {
        this.types = types;
    }

    public static String name(Element element) {
        return element.getSimpleName().toString();
    }

    /** The class of a member, or the method of a parameter. */
    public static Element owner(Element element) {
        return Objects.requireNonNull(element.getEnclosingElement());
    }

    public static boolean isStatic(Element element) {
        return element.getModifiers().contains(Modifier.STATIC);
    }

    public static boolean isAbstract(Element element) {
        return element.getModifiers().contains(Modifier.ABSTRACT);
    }

    public static boolean isFinal(Element element) {
        return element.getModifiers().contains(Modifier.FINAL);
    }

    public static boolean isPrivate(Element element) {
        return element.getModifiers().contains(Modifier.PRIVATE);
    }

    /** The class and its superclasses, from Object down. */
    public static List<TypeElement> hierarchy(TypeElement type) {
        List<TypeElement> classes = type.getSuperclass() instanceof DeclaredType parent
                ? hierarchy((TypeElement) parent.asElement())
                : new ArrayList<>();
        classes.add(type);
        return classes;
    }

    /** The annotation on the class, or else on its nearest superclass that has it. */
    public static Optional<Annotation> inherited(TypeElement type, ClassName annotation) {
        return hierarchy(type).stream()
                .flatMap(owner -> Annotation.find(owner, annotation).stream())
                .reduce((far, near) -> near);
    }

    public static List<TypeElement> nestedTypes(TypeElement type) {
        return ElementFilter.typesIn(type.getEnclosedElements());
    }

    /** All fields, with hidden ones before those that hide them. */
    public List<VariableElement> fields(TypeElement type) {
        List<VariableElement> fields = new ArrayList<>();
        supertypes(type).forEach(supertype -> fields.addAll(fields(supertype)));
        fields.addAll(ElementFilter.fieldsIn(type.getEnclosedElements()));
        return fields;
    }

    /** All methods that are not overridden or hidden. */
    public List<ExecutableElement> methods(TypeElement type) {
        List<ExecutableElement> known = methods.get(type);
        if (known == null) {
            known = collectMethods(type);
            methods.put(type, known);
        }
        return known;
    }

    public boolean haveSameSignature(TypeElement owner, ExecutableElement a, ExecutableElement b) {
        return a.getSimpleName().equals(b.getSimpleName())
                && a.getParameters().size() == b.getParameters().size()
                && types.same(erasedParameters(owner, a), erasedParameters(owner, b));
    }

    private List<ExecutableElement> collectMethods(TypeElement type) {
        List<ExecutableElement> all = new ArrayList<>();
        for (TypeElement supertype : supertypes(type)) {
            for (ExecutableElement method : methods(supertype)) {
                if (!supertype.getKind().isInterface()) {
                    all.add(method);
                } else if (!isStatic(method) && all.stream().noneMatch(m -> haveSameSignature(type, m, method))) {
                    all.add(method);
                }
            }
        }
        List<ExecutableElement> declared = ElementFilter.methodsIn(type.getEnclosedElements());
        declared.forEach(method -> all.removeIf(inherited -> haveSameSignature(type, inherited, method)));
        all.addAll(declared);
        return List.copyOf(all);
    }

    private List<TypeMirror> erasedParameters(TypeElement owner, ExecutableElement method) {
        return types.signature(owner.asType(), method).getParameterTypes().stream()
                .map(types::erasure)
                .toList();
    }

    private List<TypeElement> supertypes(TypeElement type) {
        TypeMirror parent = type.getKind().isInterface() ? types.object() : type.getSuperclass();
        return Stream.concat(Stream.of(parent), type.getInterfaces().stream())
                .filter(supertype -> supertype.getKind() == TypeKind.DECLARED)
                .flatMap(supertype -> types.element(supertype).stream())
                .toList();
    }
}
