package dev.praline.processor.expression;

import dev.praline.processor.mirror.Annotation;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.mirror.Members;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;

/** A method or constructor that a call might mean. It need not exist yet. */
public record Callable(
        Expression receiver,
        String name,
        List<TypeMirror> parameters,
        boolean varargs,
        TypeMirror result,
        boolean idempotent,
        List<TypeMirror> thrown) {

    static Callable of(Expression receiver, ExecutableElement method, JavaTypes types) {
        ExecutableType signature = types.signature(receiver.type(), method);
        boolean constructor = method.getKind() == ElementKind.CONSTRUCTOR;
        TypeMirror result = constructor ? receiver.type() : signature.getReturnType();
        if (Members.name(method).equals("getClass") && method.getParameters().isEmpty()) {
            result = types.classOf(receiver.type(), true);
        }
        return new Callable(
                receiver,
                constructor ? Expression.Call.CONSTRUCTOR : Members.name(method),
                List.copyOf(signature.getParameterTypes()),
                method.isVarArgs(),
                result,
                Annotation.isPresent(method, Api.IDEMPOTENT) && !Annotation.isPresent(method, Api.NON_IDEMPOTENT),
                List.copyOf(signature.getThrownTypes()));
    }

    /** Java's overload resolution: the most specific candidates of the first phase in which any applies. */
    static List<Callable> best(List<Callable> candidates, List<TypeMirror> arguments, JavaTypes types) {
        List<Predicate<Callable>> phases = List.of(
                candidate -> fit(arguments, candidate.parameters, types::isSubtype),
                candidate -> fit(arguments, candidate.parameters, types::isAssignable),
                candidate ->
                        candidate.varargs && fit(arguments, candidate.spread(arguments.size()), types::isAssignable));
        for (Predicate<Callable> phase : phases) {
            List<Callable> applicable = candidates.stream().filter(phase).toList();
            if (!applicable.isEmpty()) {
                return applicable.stream()
                        .filter(candidate -> applicable.stream()
                                .allMatch(other -> fit(candidate.parameters, other.parameters, types::isSubtype)))
                        .findFirst()
                        .map(List::of)
                        .orElse(applicable);
            }
        }
        return List.of();
    }

    private static boolean fit(List<TypeMirror> from, List<TypeMirror> to, BiPredicate<TypeMirror, TypeMirror> fits) {
        return from.size() == to.size()
                && IntStream.range(0, to.size()).allMatch(i -> fits.test(from.get(i), to.get(i)));
    }

    private List<TypeMirror> spread(int count) {
        int fixed = parameters.size() - 1;
        List<TypeMirror> spread = new ArrayList<>(parameters.subList(0, fixed));
        spread.addAll(Collections.nCopies(Math.max(0, count - fixed), JavaTypes.component(parameters.get(fixed))));
        return spread;
    }

    Expression call(List<Expression> arguments) {
        return new Expression.Call(receiver, name, arguments, result, idempotent, thrown);
    }

    String describe() {
        return name + JavaTypes.describe(parameters);
    }
}
