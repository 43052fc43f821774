package dev.praline.processor.reader;

import dev.praline.processor.expression.Expression;
import dev.praline.processor.expression.Expressions;
import dev.praline.processor.expression.Scope;
import dev.praline.processor.mirror.Annotation;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.mirror.Members;
import dev.praline.processor.mirror.Mistake;
import dev.praline.processor.mirror.Text;
import dev.praline.processor.model.GeneratedNames;
import dev.praline.processor.model.Operand;
import dev.praline.processor.model.Parameter;
import dev.praline.processor.model.Specialization;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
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
        SpecializationOrder order) {
    private static final String DEFAULT_LIMIT = "3";

    /** The parameters that stand for operands. */
    static List<VariableElement> operandParameters(ExecutableElement method, JavaTypes types) {
        return method.getParameters().stream()
                .skip(takesFrame(method, types) ? 1 : 0)
                .filter(parameter -> !CacheReader.isComputed(parameter))
                .map(VariableElement.class::cast)
                .toList();
    }

    private static boolean takesFrame(ExecutableElement method, JavaTypes types) {
        return method.getParameters().stream()
                .limit(1)
                .anyMatch(first -> types.is(first.asType(), Api.FRAME) && !CacheReader.isComputed(first));
    }

    Specialization read(int index, boolean replaced) {
        ExecutableElement method = order.methods().get(index);
        TypeElement node = nodeScope.node();
        if (!types.isVisibleToSubclass(method, node) || Members.isAbstract(method)) {
            throw Mistake.at(
                    method,
                    "The generated node must call this method. Give it a body, and make it package-private,"
                            + " protected or public.");
        }
        Optional<Annotation> annotation = Annotation.find(method, Api.SPECIALIZATION);
        boolean inUncached = GeneratedNames.hasUncachedForm(node)
                && annotation.filter(found -> found.flag("excludeForUncached")).isEmpty();
        CacheReader caches = new CacheReader(types, expressions, inUncached, replaced);
        ExecutableType signature = types.signature(node.asType(), method);
        List<Parameter> parameters = new ArrayList<>();
        Scope scope = readParameters(method, signature, caches, parameters);
        List<TypeMirror> operandTypes =
                new ArrayList<>(operands.stream().map(Operand::type).toList());
        for (Parameter parameter : parameters) {
            if (parameter instanceof Parameter.Value value) {
                operandTypes.set(value.operand(), value.type());
            }
        }
        List<Specialization.Guard> guards = texts(annotation, "guards")
                .map(text -> new Specialization.Guard(
                        text.value(), expressions.resolve(text, scope, "The guard", types.primitive(TypeKind.BOOLEAN))))
                .toList();
        TypeMirror assumption = types.get(Api.ASSUMPTION);
        List<Expression> assumptions = texts(annotation, "assumptions")
                .map(text -> expressions.resolve(text, scope, "The assumption", assumption, types.arrayOf(assumption)))
                .toList();
        Expression limit = annotation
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
                annotation.isEmpty(),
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

    /** Fills {@code parameters} and returns the scope that holds them all. */
    private Scope readParameters(
            ExecutableElement method, ExecutableType signature, CacheReader caches, List<Parameter> parameters) {
        Scope scope = nodeScope.knowing(signature.getParameterTypes().stream()
                .flatMap(type -> types.element(type).stream())
                .toList());
        // Operands come first in scope, so that a computed parameter may stand before one that it reads.
        Map<VariableElement, Parameter> read = new HashMap<>();
        int operand = firstOperand(method);
        for (boolean computed : List.of(false, true)) {
            for (int i = 0; i < method.getParameters().size(); i++) {
                VariableElement element = method.getParameters().get(i);
                if (CacheReader.isComputed(element) != computed) {
                    continue;
                }
                String name = Members.name(element);
                TypeMirror type =
                        Signatures.usable(signature.getParameterTypes().get(i), element, scope.node(), types);
                if (computed) {
                    read.put(element, caches.read(element, type, scope));
                } else if (i == 0 && takesFrame(method, types)) {
                    read.put(element, frameParameter(element, type));
                } else {
                    read.put(element, new Parameter.Value(name, type, operand++));
                }
                scope = scope.with(name, new Expression.Variable(name, type));
            }
        }
        method.getParameters().forEach(element -> parameters.add(Objects.requireNonNull(read.get(element))));
        return scope;
    }

    /** Checks the number of operands. A specialization of an inlinable node may leave out the first. */
    private int firstOperand(ExecutableElement method) {
        int taken = operandParameters(method, types).size();
        int omitted = operands.size() - taken;
        if (omitted == 0 || (omitted == 1 && NodeReader.takesCaller(nodeScope.node(), operands, types))) {
            return omitted;
        }
        throw Mistake.at(
                method,
                "This signature fits no execute method: it takes " + taken + (taken == 1 ? " operand" : " operands")
                        + ", but the node's children and execute methods supply "
                        + JavaTypes.describe(
                                operands.stream().map(Operand::type).toList())
                        + ". Take one parameter for each, and mark any others @Cached or @Bind.");
    }

    private Parameter frameParameter(VariableElement element, TypeMirror type) {
        if (frame == null || !types.isSubtype(frame, type)) {
            throw Mistake.at(
                    element,
                    "No execute method supplies a " + JavaTypes.describe(type)
                            + ". Make it their first parameter, or remove it here.");
        }
        return new Parameter.Frame(Members.name(element), type);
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
