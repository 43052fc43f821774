package dev.praline.processor.reader;

import dev.praline.processor.expression.Expression;
import dev.praline.processor.expression.Expressions;
import dev.praline.processor.expression.Scope;
import dev.praline.processor.mirror.Annotation;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.mirror.Members;
import dev.praline.processor.mirror.Mistake;
import dev.praline.processor.mirror.Mistakes;
import dev.praline.processor.mirror.Text;
import dev.praline.processor.model.GeneratedNames;
import dev.praline.processor.model.Operand;
import dev.praline.processor.model.Parameter;
import dev.praline.processor.model.Specialization;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads the specialization methods of one node. */
record SpecializationReader(
        JavaTypes types,
        Expressions expressions,
        Scope nodeScope,
        @Nullable TypeMirror frame,
        List<Operand> operands,
        SpecializationOrder order,
        boolean isMessage) {
    private static final String DEFAULT_LIMIT = "3";

    /** Those that have no mistake. */
    List<Specialization> readAll(Mistakes mistakes) {
        List<Integer> indexes =
                IntStream.range(0, order.methods().size()).boxed().toList();
        Set<Integer> replaced = new HashSet<>();
        indexes.forEach(index -> replaced.addAll(order.replacedBy(index)));
        return indexes.stream()
                .flatMap(index -> mistakes.attempt(() -> read(index, replaced.contains(index))).stream())
                .toList();
    }

    private Specialization read(int index, boolean replaced) {
        ExecutableElement method = order.methods().get(index);
        TypeElement node = nodeScope.node();
        if (!types.isVisibleToSubclass(method, node) || (Members.isAbstract(method) && !isMessage)) {
            throw Mistake.at(
                    method,
                    "The generated node must call this method. Give it a body, and make it package-private,"
                            + " protected or public.");
        }
        Optional<Annotation> annotation = Annotation.find(method, Api.SPECIALIZATION);
        boolean inUncached = (isMessage || GeneratedNames.hasUncachedForm(node))
                && annotation.filter(found -> found.flag("excludeForUncached")).isEmpty();
        boolean isFallback = Annotation.isPresent(method, Api.FALLBACK);
        LibraryReader libraries = new LibraryReader(types, expressions, isMessage, order.isPastLimit(index));
        CacheReader caches = new CacheReader(types, expressions, inUncached, replaced, libraries);
        ExecutableType signature = types.signature(nodeScope.self().type(), method);
        ParameterReader reader = new ParameterReader(types, nodeScope, method, signature);
        List<Parameter> parameters = reader.read(frame, operands, caches);
        Scope scope = reader.scope();
        List<TypeMirror> operandTypes =
                new ArrayList<>(operands.stream().map(Operand::type).toList());
        for (Parameter parameter : parameters) {
            if (parameter instanceof Parameter.Value value) {
                operandTypes.set(value.operand(), value.type());
            }
        }
        List<Specialization.Guard> guards = libraries.withAcceptance(
                parameters,
                texts(annotation, "guards")
                        .map(text -> new Specialization.Guard(
                                text.value(),
                                expressions.resolve(text, scope, "The guard", types.primitive(TypeKind.BOOLEAN))))
                        .toList());
        TypeMirror assumption = types.get(Api.ASSUMPTION);
        List<Expression> assumptions = texts(annotation, "assumptions")
                .map(text -> expressions.resolve(text, scope, "The assumption", assumption, types.arrayOf(assumption)))
                .toList();
        Expression limit = annotation
                .or(() -> Annotation.findRepeated(method, Api.EXPORT_MESSAGE, Api.EXPORT_MESSAGES).stream()
                        .findFirst())
                .flatMap(found -> found.optionalText("limit"))
                .map(text -> expressions.resolve(text, scope, "The limit", types.primitive(TypeKind.INT)))
                .orElseGet(() -> new Expression.Literal(DEFAULT_LIMIT, types.primitive(TypeKind.INT)));
        List<TypeMirror> rewriteOn =
                annotation.map(found -> rewriteOn(found, signature)).orElse(List.of());
        Stream<Expression> evaluated = Stream.of(
                        parameters.stream().flatMap(SpecializationReader::expressionsOf),
                        guards.stream().map(Specialization.Guard::expression),
                        assumptions.stream(),
                        Stream.of(limit))
                .flatMap(Function.identity());
        List<TypeMirror> thrown = Stream.concat(
                        signature.getThrownTypes().stream().filter(type -> !types.isSubtypeOfAny(type, rewriteOn)),
                        evaluated.flatMap(Expression::thrownTypes))
                .filter(types::isChecked)
                .toList();
        return new Specialization(
                index,
                method,
                isFallback,
                order.isPastLimit(index),
                JavaTypes.resolved(signature.getReturnType(), method),
                parameters,
                operandTypes,
                guards,
                assumptions,
                limit,
                rewriteOn,
                order.replacedBy(index),
                thrown,
                inUncached,
                reporting(method));
    }

    /** The exceptions to catch, without those that another one includes. */
    private List<TypeMirror> rewriteOn(Annotation annotation, ExecutableType signature) {
        List<TypeMirror> caught = new ArrayList<>();
        for (TypeMirror type : annotation.types("rewriteOn")) {
            Signatures.usable(type, annotation.element(), nodeScope.node(), types);
            if (types.isChecked(type)
                    && !types.isSubtype(types.get(RuntimeException.class), type)
                    && signature.getThrownTypes().stream().noneMatch(thrown -> types.mayBe(thrown, type))) {
                throw annotation
                        .location("rewriteOn")
                        .mistake("This method never throws " + JavaTypes.describe(type)
                                + ". Add it to the throws clause, or remove it from 'rewriteOn'.");
            }
            if (!types.isSubtypeOfAny(type, caught)) {
                caught.removeIf(other -> types.isSubtype(other, type));
                caught.add(type);
            }
        }
        return caught;
    }

    private Specialization.Reporting reporting(ExecutableElement method) {
        if (Annotation.isPresent(method, Api.REPORT_MEGAMORPHIC)) {
            return Specialization.Reporting.ALWAYS;
        }
        boolean reports = false;
        for (TypeElement owner : Members.hierarchy(nodeScope.node())) {
            reports |= Annotation.isPresent(owner, Api.REPORT_POLYMORPHISM);
            reports &= !Annotation.isPresent(owner, Api.REPORT_EXCLUDE);
        }
        return reports && !Annotation.isPresent(method, Api.REPORT_EXCLUDE)
                ? Specialization.Reporting.AFTER_ANOTHER
                : Specialization.Reporting.NEVER;
    }

    private static Stream<Text> texts(Optional<Annotation> annotation, String name) {
        return annotation.stream().flatMap(found -> found.texts(name).stream());
    }

    private static Stream<Expression> expressionsOf(Parameter parameter) {
        if (parameter instanceof Parameter.Cached cached) {
            return Stream.concat(Stream.of(cached.initializer()), Stream.ofNullable(cached.uncached()));
        }
        return parameter instanceof Parameter.Bound bound ? Stream.of(bound.expression()) : Stream.empty();
    }
}
