package dev.praline.processor.mirror;

import com.palantir.javapoet.ClassName;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** One use of an annotation, with its values read by name. */
public record Annotation(Element element, AnnotationMirror mirror) {
    public static Optional<Annotation> find(Element element, ClassName type) {
        for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
            TypeElement found = (TypeElement) mirror.getAnnotationType().asElement();
            if (found.getQualifiedName().contentEquals(type.canonicalName())) {
                return Optional.of(new Annotation(element, mirror));
            }
        }
        return Optional.empty();
    }

    public static boolean isPresent(Element element, ClassName type) {
        return find(element, type).isPresent();
    }

    /** Every use of a repeatable annotation, in order. */
    public static List<Annotation> findRepeated(Element element, ClassName type, ClassName container) {
        List<Annotation> all = new ArrayList<>();
        find(element, type).ifPresent(all::add);
        find(element, container)
                .ifPresent(holder -> holder.array("value")
                        .forEach(value -> all.add(new Annotation(element, (AnnotationMirror) holder.checked(value)))));
        return all;
    }

    public boolean isSet(String name) {
        return explicit(name) != null;
    }

    public boolean flag(String name) {
        return (Boolean) checked(value(name));
    }

    public int number(String name) {
        return (Integer) checked(value(name));
    }

    public Text text(String name) {
        return new Text((String) checked(value(name)), location(name));
    }

    /** The string, unless it is empty. */
    public Optional<Text> optionalText(String name) {
        return Optional.of(text(name)).filter(text -> !text.value().isEmpty());
    }

    public List<Text> texts(String name) {
        return array(name).stream()
                .map(value -> new Text((String) checked(value), new Location(element, mirror, value)))
                .toList();
    }

    public TypeMirror type(String name) {
        return asType(value(name));
    }

    public List<TypeMirror> types(String name) {
        return array(name).stream().map(this::asType).toList();
    }

    public Location location() {
        return new Location(element, mirror, null);
    }

    public Location location(String name) {
        return new Location(element, mirror, explicit(name));
    }

    private TypeMirror asType(AnnotationValue value) {
        return JavaTypes.resolved((TypeMirror) checked(value), element);
    }

    private List<AnnotationValue> array(String name) {
        return ((List<?>) checked(value(name)))
                .stream().map(AnnotationValue.class::cast).toList();
    }

    /** The compiler stands a marker string in for a value that it could not resolve. */
    private Object checked(AnnotationValue value) {
        Object content = value.getValue();
        if (content.equals("<error>") || content.equals("<any>")) {
            throw location().missingType("This annotation names something that does not exist. Import or declare it.");
        }
        return content;
    }

    private @Nullable AnnotationValue explicit(String name) {
        for (var entry : mirror.getElementValues().entrySet()) {
            if (entry.getKey().getSimpleName().contentEquals(name)) {
                return entry.getValue();
            }
        }
        return null;
    }

    private AnnotationValue value(String name) {
        AnnotationValue explicit = explicit(name);
        if (explicit != null) {
            return explicit;
        }
        return ElementFilter.methodsIn(mirror.getAnnotationType().asElement().getEnclosedElements()).stream()
                .filter(method -> method.getSimpleName().contentEquals(name))
                .map(ExecutableElement::getDefaultValue)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow(() -> location().mistake("This annotation needs a value for '" + name + "'."));
    }
}
