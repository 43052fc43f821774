package dev.praline.processor.model;

import dev.praline.processor.expression.Expression;
import dev.praline.processor.mirror.Members;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeMirror;

/**
 * One case of a node's operation, or its fallback.
 *
 * @param index its place in the order in which cases are tried
 * @param pastLimit whether it repeats the one before it with uncached libraries, for when that one is full
 * @param operandTypes the type that it needs of each operand
 * @param replaces the indexes of all that it replaces, directly or not
 * @param thrown the checked exceptions that escape from it or its expressions
 */
public record Specialization(
        int index,
        ExecutableElement method,
        boolean isFallback,
        boolean pastLimit,
        TypeMirror result,
        List<Parameter> parameters,
        List<TypeMirror> operandTypes,
        List<Guard> guards,
        List<Expression> assumptions,
        Expression limit,
        List<TypeMirror> rewriteOn,
        Set<Integer> replaces,
        List<TypeMirror> thrown,
        boolean allowedInUncached,
        Reporting reporting) {

    public record Guard(String text, Expression expression) {}

    /** When using a specialization for the first time is reported as polymorphism. */
    public enum Reporting {
        NEVER,
        AFTER_ANOTHER,
        ALWAYS
    }

    public String name() {
        return Members.name(method);
    }

    public Parameter parameter(String name) {
        return parameters.stream()
                .filter(parameter -> parameter.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    public List<Parameter.Cached> caches() {
        return parameters.stream()
                .filter(Parameter.Cached.class::isInstance)
                .map(Parameter.Cached.class::cast)
                .toList();
    }

    /** The cached values that are not shared. */
    public List<Parameter.Cached> ownCaches() {
        return caches().stream().filter(cache -> cache.group() == null).toList();
    }

    public boolean takesFrame() {
        return parameters.stream().anyMatch(Parameter.Frame.class::isInstance);
    }

    public List<Parameter.Cached> weakCaches() {
        return caches().stream()
                .filter(cache -> cache.holding() == Parameter.Holding.WEAK)
                .toList();
    }

    public boolean hasWeakCache() {
        return !weakCaches().isEmpty();
    }

    /** Whether only its operands' types decide that it matches, now and for good. */
    public boolean isUnconditional() {
        return guards.isEmpty() && assumptions.isEmpty() && rewriteOn.isEmpty() && !hasWeakCache();
    }

    /** Whether it gets a new instance for operands that the guards of the existing ones reject. */
    public boolean isInlineCache() {
        return guards.stream()
                .map(Guard::expression)
                .anyMatch(guard -> readsOperand(guard)
                        && reads(guard).anyMatch(p -> p instanceof Parameter.Cached cache && cache.group() == null));
    }

    public boolean readsCache(Expression expression) {
        return reads(expression).anyMatch(Parameter.Cached.class::isInstance);
    }

    /** Whether an expression keeps the value that it had when the instance was made. */
    public boolean isSettled(Expression expression) {
        return expression.isStable()
                && reads(expression)
                        .allMatch(parameter -> parameter instanceof Parameter.Cached
                                || (parameter instanceof Parameter.Bound bound
                                        && bound.expression().isStable()));
    }

    /** The parameters that an expression reads, itself or through bound values. */
    public Stream<Parameter> reads(Expression expression) {
        return expression
                .variables()
                .map(this::parameter)
                .flatMap(parameter -> parameter instanceof Parameter.Bound bound
                        ? Stream.concat(Stream.of(parameter), reads(bound.expression()))
                        : Stream.of(parameter));
    }

    private boolean readsOperand(Expression expression) {
        return reads(expression).anyMatch(p -> p instanceof Parameter.Value || p instanceof Parameter.Frame);
    }
}
