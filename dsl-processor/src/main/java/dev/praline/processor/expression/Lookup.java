package dev.praline.processor.expression;

import com.palantir.javapoet.ClassName;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.mirror.Members;
import dev.praline.processor.mirror.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Finds the fields, methods and classes that names stand for in one scope. */
final class Lookup {
    private final JavaTypes types;
    private final Members members;
    private final GeneratedClasses generated;
    private final Scope scope;
    private final Text source;

    Lookup(JavaTypes types, Members members, GeneratedClasses generated, Scope scope, Text source) {
        this.types = types;
        this.members = members;
        this.generated = generated;
        this.scope = scope;
        this.source = source;
    }

    /** The receivers that an unqualified name is tried on, in order. */
    List<Expression> implicitReceivers() {
        List<Expression> receivers = new ArrayList<>();
        TypeMirror initialized = scope.initialized();
        if (initialized != null) {
            types.element(initialized).map(this::qualifier).ifPresent(receivers::add);
        }
        receivers.add(scope.self());
        scope.outerClasses().forEach(outer -> receivers.add(qualifier(outer)));
        return receivers;
    }

    Optional<Expression> field(Expression receiver, String name) {
        if (JavaTypes.isArray(receiver.type()) && name.equals("length")) {
            return Optional.of(new Expression.Field(receiver, name, types.primitive(TypeKind.INT), true));
        }
        return fields(receiver)
                .filter(field -> field.getSimpleName().contentEquals(name))
                .reduce((hidden, hiding) -> hiding)
                .filter(field -> isAccessible(receiver, field))
                .map(field -> new Expression.Field(
                        receiverFor(receiver, field),
                        name,
                        JavaTypes.resolved(
                                types.memberType(receiver.type(), field),
                                source.location().element()),
                        Members.isFinal(field)));
    }

    List<Callable> callables(Expression receiver, String name) {
        List<Callable> found = new ArrayList<>();
        executables(receiver, name)
                .filter(method -> isAccessible(receiver, method))
                .forEach(method -> found.add(Callable.of(receiverFor(receiver, method), method, types)));
        if (receiver instanceof Expression.Qualifier) {
            generated.methodsFor(receiver.type()).stream()
                    .filter(method -> method.name().equals(name))
                    .filter(method ->
                            found.stream().noneMatch(own -> types.same(own.parameters(), method.parameters())))
                    .forEach(found::add);
        }
        return found;
    }

    /** The class with a simple or qualified name. */
    Optional<Expression.Qualifier> type(String name) {
        List<TypeElement> around = new ArrayList<>(Members.hierarchy(scope.node()));
        around.addAll(scope.outerClasses());
        Optional<Expression.Qualifier> near = Stream.of(
                        around.stream().flatMap(outer -> Members.nestedTypes(outer).stream()),
                        around.stream(),
                        scope.knownTypes().stream())
                .flatMap(Function.identity())
                .filter(type -> type.getSimpleName().contentEquals(name))
                .findFirst()
                .map(this::qualifier);
        String ownPackage = types.packageOf(scope.node());
        return near.or(() -> canonical(ownPackage.isEmpty() ? name : ownPackage + "." + name))
                .or(() -> canonical("java.lang." + name))
                .or(() -> canonical(name))
                .or(() -> generatedForKnownType(name, around));
    }

    Optional<Expression.Qualifier> nestedType(Expression.Qualifier outer, String name) {
        return canonical(outer.name().canonicalName() + "." + name);
    }

    /** Whether a member with this name exists, although it may be out of reach. */
    boolean declares(Expression receiver, String name, boolean method) {
        return method
                ? executables(receiver, name).findAny().isPresent()
                : fields(receiver).anyMatch(field -> field.getSimpleName().contentEquals(name));
    }

    Stream<String> names(Expression receiver, boolean methods) {
        return (methods ? methods(receiver) : fields(receiver))
                .filter(member -> isAccessible(receiver, member))
                .map(Members::name);
    }

    private Optional<Expression.Qualifier> generatedForKnownType(String name, List<TypeElement> around) {
        return Stream.concat(scope.knownTypes().stream(), around.stream().flatMap(t -> Members.nestedTypes(t).stream()))
                .flatMap(type -> generated.methodsFor(type.asType()).stream())
                .map(method -> (Expression.Qualifier) method.receiver())
                .filter(qualifier -> qualifier.name().simpleName().equals(name))
                .findFirst();
    }

    private Optional<Expression.Qualifier> canonical(String name) {
        return types.find(name).map(this::qualifier).or(() -> generated.named(name));
    }

    private Expression.Qualifier qualifier(TypeElement type) {
        return new Expression.Qualifier(ClassName.get(type), types.erasure(type.asType()));
    }

    /** The class whose members a receiver has. Of a class that is still to be generated nothing can be read. */
    private Optional<TypeElement> owner(Expression receiver) {
        if (receiver instanceof Expression.Qualifier qualifier) {
            return types.find(qualifier.name().canonicalName());
        }
        return types.element(JavaTypes.isArray(receiver.type()) ? types.object() : receiver.type());
    }

    private Stream<VariableElement> fields(Expression receiver) {
        return owner(receiver).stream()
                .flatMap(type -> members.fields(type).stream())
                .filter(field -> suits(receiver, field));
    }

    private Stream<ExecutableElement> methods(Expression receiver) {
        return owner(receiver).stream()
                .flatMap(type -> members.methods(type).stream())
                .filter(method -> suits(receiver, method));
    }

    private Stream<ExecutableElement> executables(Expression receiver, String name) {
        if (!name.equals(Expression.Call.CONSTRUCTOR)) {
            return methods(receiver).filter(method -> method.getSimpleName().contentEquals(name));
        }
        return owner(receiver)
                .filter(type -> receiver instanceof Expression.Qualifier && !Members.isAbstract(type))
                .filter(type -> type.getNestingKind() == NestingKind.TOP_LEVEL || Members.isStatic(type))
                .stream()
                .flatMap(type -> ElementFilter.constructorsIn(type.getEnclosedElements()).stream());
    }

    private static boolean suits(Expression receiver, Element member) {
        return Members.isStatic(member) || !(receiver instanceof Expression.Qualifier);
    }

    private boolean isAccessible(Expression receiver, Element member) {
        boolean inherited = (receiver instanceof Expression.This || Members.isStatic(member))
                && scope.self() instanceof Expression.This;
        return types.isNameable(types.erasure(receiver.type()), scope.node())
                && (inherited
                        ? types.isVisibleToSubclass(member, scope.node())
                        : types.isVisible(member, scope.node()));
    }

    /** A static member is always written after a class, as the generated class may hide it. */
    private Expression receiverFor(Expression receiver, Element member) {
        return Members.isStatic(member) && !(receiver instanceof Expression.Qualifier)
                ? qualifier(owner(receiver).orElseThrow())
                : receiver;
    }
}
