package dev.praline.processor.model;

import com.palantir.javapoet.ClassName;
import dev.praline.processor.mirror.JavaTypes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * A language's own rules for testing and converting values.
 *
 * @param element the annotated class, or null for a node that refers to none
 */
public record TypeSystem(
        @Nullable TypeElement element,
        List<TypeMirror> declaredTypes,
        List<ImplicitCast> implicitCasts,
        List<Rule> checks,
        List<Rule> casts) {
    public static final TypeSystem NONE = new TypeSystem(null, List.of(), List.of(), List.of(), List.of());

    public record ImplicitCast(TypeMirror source, TypeMirror target, ExecutableElement method) {}

    /** A method that takes the place of {@code instanceof} or of a cast. */
    public record Rule(TypeMirror type, ExecutableElement method) {}

    public ClassName generatedName() {
        return GeneratedNames.typeSystem(Objects.requireNonNull(element));
    }

    /** The types whose values a parameter accepts: its own first, then those that cast to it. */
    public List<TypeMirror> sources(TypeMirror target, JavaTypes types) {
        Stream<TypeMirror> others = implicitCasts.stream()
                .filter(cast -> types.sameErasure(cast.target(), target))
                .map(ImplicitCast::source);
        return Stream.concat(Stream.of(target), others).toList();
    }

    public Optional<ExecutableElement> implicitCast(TypeMirror source, TypeMirror target, JavaTypes types) {
        return implicitCasts.stream()
                .filter(cast -> types.sameErasure(cast.source(), source) && types.sameErasure(cast.target(), target))
                .map(ImplicitCast::method)
                .findFirst();
    }

    public Optional<ExecutableElement> check(TypeMirror type, JavaTypes types) {
        return find(checks, type, types);
    }

    public Optional<ExecutableElement> cast(TypeMirror type, JavaTypes types) {
        return find(casts, type, types);
    }

    /** The {@linkplain #sources sources} that a value of static type {@code held} can be. */
    public List<TypeMirror> possibleSources(TypeMirror held, TypeMirror target, JavaTypes types) {
        if (types.alwaysIs(held, target)) {
            return List.of(target);
        }
        return sources(target, types).stream()
                .filter(source ->
                        types.mayBe(held, source) || check(source, types).isPresent())
                .toList();
    }

    /** The types that the generated class has methods for. */
    public List<TypeMirror> allTypes(JavaTypes types) {
        List<TypeMirror> all = new ArrayList<>();
        Stream.of(
                        declaredTypes.stream(),
                        implicitCasts.stream().flatMap(cast -> Stream.of(cast.source(), cast.target())),
                        checks.stream().map(Rule::type),
                        casts.stream().map(Rule::type))
                .flatMap(Function.identity())
                .forEach(type -> {
                    if (all.stream().noneMatch(known -> types.sameErasure(known, type))) {
                        all.add(types.erasure(type));
                    }
                });
        return all;
    }

    private static Optional<ExecutableElement> find(List<Rule> rules, TypeMirror type, JavaTypes types) {
        return rules.stream()
                .filter(rule -> types.sameErasure(rule.type(), type))
                .map(Rule::method)
                .findFirst();
    }
}
