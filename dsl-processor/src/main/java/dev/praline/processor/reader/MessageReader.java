package dev.praline.processor.reader;

import com.palantir.javapoet.ClassName;
import dev.praline.processor.expression.Expression;
import dev.praline.processor.expression.Expressions;
import dev.praline.processor.expression.Scope;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.mirror.Members;
import dev.praline.processor.mirror.Mistake;
import dev.praline.processor.mirror.Mistakes;
import dev.praline.processor.mirror.Spelling;
import dev.praline.processor.model.ExecuteMethod;
import dev.praline.processor.model.Exports;
import dev.praline.processor.model.NodeClass;
import dev.praline.processor.model.NodeShape;
import dev.praline.processor.model.Operand;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;

/** Reads the method, or the class of specializations, that answers one message. */
record MessageReader(JavaTypes types, Members members, Expressions expressions) {
    Exports.Export read(TypeElement receiver, Element member, ExecutableElement message, Mistakes mistakes) {
        if (Members.isPrivate(member)) {
            throw Mistake.at(member, "The generated exports must reach this. Remove 'private'.");
        }
        List<TypeMirror> operands = new ArrayList<>(((ExecutableType) message.asType()).getParameterTypes());
        operands.set(0, types.erasure(receiver.asType()));
        ExecuteMethod signature = new ExecuteMethod(
                message, null, operands, false, message.getReturnType(), List.copyOf(message.getThrownTypes()), false);
        return member instanceof ExecutableElement method
                ? readMethod(receiver, method, signature, mistakes)
                : readClass(receiver, (TypeElement) member, signature, mistakes);
    }

    private Exports.Export readMethod(
            TypeElement receiver, ExecutableElement method, ExecuteMethod message, Mistakes mistakes) {
        checkSignature(method, message);
        List<String> names = new ArrayList<>(plainNames(method));
        Expression self = qualifier(receiver);
        if (!Members.isStatic(method)) {
            List<String> taken =
                    method.getParameters().stream().map(Members::name).toList();
            names.add(
                    0,
                    Stream.iterate("receiver", name -> "own" + Spelling.capitalize(name))
                            .filter(name -> !taken.contains(name))
                            .findFirst()
                            .orElseThrow());
            self = new Expression.Variable(names.get(0), self.type());
        }
        NodeClass node = method.getParameters().stream().anyMatch(CacheReader::isComputed)
                ? node(scope(receiver, receiver, self), new SpecializationOrder(method), message, names, mistakes)
                : null;
        return new Exports.Export(message.element(), method, names, node);
    }

    private void checkSignature(ExecutableElement method, ExecuteMethod message) {
        List<TypeMirror> wanted = message.values()
                .subList(Members.isStatic(method) ? 0 : 1, message.values().size());
        List<TypeMirror> taken = method.getParameters().stream()
                .filter(parameter -> !CacheReader.isComputed(parameter))
                .map(parameter -> types.erasure(JavaTypes.resolved(parameter.asType(), parameter)))
                .toList();
        if (taken.size() != wanted.size()
                || IntStream.range(0, wanted.size()).anyMatch(i -> !types.alwaysIs(wanted.get(i), taken.get(i)))) {
            throw Mistake.at(
                    method,
                    "'" + message.name() + "' passes " + JavaTypes.describe(wanted) + ", but this method takes "
                            + JavaTypes.describe(taken)
                            + ". Take those, and mark any others @Cached, @CachedLibrary or @Bind.");
        }
        TypeMirror result = JavaTypes.resolved(method.getReturnType(), method);
        if (JavaTypes.isVoid(message.result())
                ? !JavaTypes.isVoid(result)
                : !types.isAssignable(result, message.result())) {
            throw Mistake.at(
                    method,
                    "'" + message.name() + "' returns " + JavaTypes.describe(message.result()) + ", not "
                            + JavaTypes.describe(result) + ". Change the return type.");
        }
        for (TypeMirror thrown : method.getThrownTypes()) {
            if (types.isChecked(JavaTypes.resolved(thrown, method))
                    && !types.isSubtypeOfAny(thrown, message.thrown())) {
                throw Mistake.at(
                        method, "'" + message.name() + "' cannot throw " + JavaTypes.describe(thrown) + ". Catch it.");
            }
        }
    }

    private Exports.Export readClass(
            TypeElement receiver, TypeElement cases, ExecuteMethod message, Mistakes mistakes) {
        SpecializationOrder order = new SpecializationOrder(cases, members);
        if (order.methods().isEmpty()) {
            throw Mistake.at(cases, "This class has no case to answer with. Add a static @Specialization.");
        }
        for (ExecutableElement method : order.methods()) {
            if (!Members.isStatic(method)) {
                throw Mistake.at(method, "No instance of this class is ever made. Make this method static.");
            }
            if (plainNames(method).size() != message.values().size()) {
                throw Mistake.at(
                        method,
                        "'" + message.name() + "' passes " + JavaTypes.describe(message.values())
                                + ". Take one parameter for each, and mark any others @Cached, @CachedLibrary or @Bind.");
            }
        }
        List<String> names = plainNames(order.methods().get(0));
        NodeClass node = node(scope(receiver, cases, qualifier(cases)), order, message, names, mistakes);
        return new Exports.Export(message.element(), cases, names, node);
    }

    /** {@code this} is the receiver of an instance method, and otherwise the node. */
    private Scope scope(TypeElement receiver, TypeElement holder, Expression self) {
        Expression node = new Expression.This(types.get(Api.NODE));
        List<TypeElement> imports = Stream.of(holder, receiver)
                .distinct()
                .flatMap(type -> NodeReader.imports(type, types).stream())
                .toList();
        Map<String, Expression> variables =
                Map.of("this", self instanceof Expression.Variable ? self : node, "$node", node);
        return new Scope(holder, self, variables, null, imports, List.of());
    }

    private NodeClass node(
            Scope scope, SpecializationOrder order, ExecuteMethod message, List<String> names, Mistakes mistakes) {
        List<Operand> operands = IntStream.range(0, names.size())
                .mapToObj(i -> new Operand(i, names.get(i), message.values().get(i), null))
                .toList();
        return new NodeClass(
                new NodeShape(scope.node(), List.of(), List.of(), List.of()),
                new TypeSystemReader(types, members).referencedBy(scope.node()),
                List.of(message),
                null,
                operands,
                new SpecializationReader(types, expressions, scope, null, operands, order, true).readAll(mistakes),
                List.of(),
                Map.of(),
                Map.of(),
                Map.of(),
                true);
    }

    private Expression qualifier(TypeElement type) {
        return new Expression.Qualifier(ClassName.get(type), types.erasure(type.asType()));
    }

    private List<String> plainNames(ExecutableElement method) {
        return ParameterReader.plainParameters(method, types).stream()
                .map(Members::name)
                .toList();
    }
}
