package dev.praline.processor.expression;

import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.mirror.Mistake;
import dev.praline.processor.mirror.Spelling;
import dev.praline.processor.mirror.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Gives the names in one expression their meaning and checks its types. */
final class Resolver {
    private final JavaTypes types;
    private final Lookup lookup;
    private final Scope scope;
    private final Text source;

    Resolver(JavaTypes types, Lookup lookup, Scope scope, Text source) {
        this.types = types;
        this.lookup = lookup;
        this.scope = scope;
        this.source = source;
    }

    Expression value(Syntax syntax) {
        Expression result = valueOrType(syntax);
        if (result instanceof Expression.Qualifier type) {
            throw source.mistake("'" + type.name().simpleName() + "' is a class" + inSource()
                    + ", where a value is needed. Name one of its static members.");
        }
        return result;
    }

    private Expression valueOrType(Syntax syntax) {
        if (syntax instanceof Syntax.Literal literal) {
            return new Expression.Literal(
                    literal.text(),
                    literal.kind() == TypeKind.NULL ? types.nullType() : types.primitive(literal.kind()));
        }
        if (syntax instanceof Syntax.Name name) {
            return find(name).orElseThrow(() -> unknown(name));
        }
        return syntax instanceof Syntax.Call call ? call(call) : operation((Syntax.Operation) syntax);
    }

    /** Finds nothing for a name that may still be the start of a package. */
    private Optional<Expression> find(Syntax.Name name) {
        Syntax qualifier = name.qualifier();
        if (qualifier == null) {
            return Optional.ofNullable(scope.variables().get(name.name()))
                    .or(() -> lookup.implicitReceivers().stream()
                            .flatMap(receiver -> lookup.field(receiver, name.name()).stream())
                            .findFirst())
                    .or(() -> lookup.type(name.name()));
        }
        Optional<Expression> receiver =
                qualifier instanceof Syntax.Name outer ? find(outer) : Optional.of(value(qualifier));
        if (receiver.isEmpty()) {
            return lookup.type(dotted(name)).map(Expression.class::cast);
        }
        return Optional.of(member(receiver.get(), name.name()));
    }

    private Expression member(Expression receiver, String name) {
        Optional<Expression> found = lookup.field(receiver, name);
        if (receiver instanceof Expression.Qualifier type) {
            if (name.equals("class")) {
                return new Expression.ClassLiteral(type.type(), types.classOf(type.type(), false));
            }
            found = found.or(() -> lookup.nestedType(type, name));
        } else if (receiver instanceof Expression.This) {
            found = Optional.ofNullable(scope.variables().get("this." + name)).or(() -> lookup.field(receiver, name));
        }
        return found.orElseThrow(() -> unknown(List.of(receiver), name, false, List.of()));
    }

    private Expression call(Syntax.Call call) {
        Syntax qualifier = call.qualifier();
        List<Expression> receivers = qualifier == null ? lookup.implicitReceivers() : List.of(valueOrType(qualifier));
        if (qualifier == null && call.name().equals(Expression.Call.CONSTRUCTOR)) {
            receivers = receivers.subList(0, 1);
        }
        List<Expression> arguments = call.arguments().stream().map(this::value).toList();
        List<TypeMirror> argumentTypes =
                arguments.stream().map(Expression::type).toList();
        List<Callable> rejected = new ArrayList<>();
        for (Expression receiver : receivers) {
            List<Callable> candidates = lookup.callables(receiver, call.name());
            List<Callable> best = Callable.best(candidates, argumentTypes, types);
            if (best.size() == 1) {
                JavaTypes.resolved(best.get(0).result(), source.location().element());
                return best.get(0).call(arguments);
            }
            if (!best.isEmpty()) {
                throw source.mistake("The call of '" + call.name() + "'" + inSource() + " could mean " + describe(best)
                        + ". Rename one of them.");
            }
            rejected.addAll(candidates);
        }
        if (rejected.isEmpty()) {
            throw unknown(receivers, call.name(), true, List.of());
        }
        throw source.mistake("'" + call.name() + "' does not take " + JavaTypes.describe(argumentTypes) + inSource()
                + ". Pass the arguments of " + describe(rejected) + ".");
    }

    private Expression operation(Syntax.Operation operation) {
        List<Expression> operands =
                operation.operands().stream().map(this::value).toList();
        List<TypeMirror> given = operands.stream().map(Expression::type).toList();
        boolean booleans = given.stream().allMatch(type -> types.isAssignable(type, types.primitive(TypeKind.BOOLEAN)));
        boolean numbers = given.stream().allMatch(type -> types.isAssignable(type, types.primitive(TypeKind.DOUBLE)));
        String symbol = operation.symbol();
        String needed =
                switch (symbol) {
                    case "!", "&&", "||" -> booleans ? null : "booleans";
                    case "==", "!=" ->
                        (given.stream().anyMatch(JavaTypes::isPrimitive) ? booleans || numbers : mayBeIdentical(given))
                                ? null
                                : "two numbers, two booleans or two references of related types";
                    default -> numbers ? null : "numbers";
                };
        if (needed != null) {
            throw source.mistake("'" + symbol + "' cannot be applied to " + JavaTypes.describe(given) + inSource()
                    + ". Give it " + needed + ".");
        }
        TypeMirror result = symbol.equals("-") ? promoted(given.get(0)) : types.primitive(TypeKind.BOOLEAN);
        return new Expression.Operation(symbol, operands, result);
    }

    private boolean mayBeIdentical(List<TypeMirror> pair) {
        return pair.stream().noneMatch(JavaTypes::isVoid)
                && (pair.stream().anyMatch(type -> type.getKind() == TypeKind.NULL)
                        || types.mayBe(pair.get(0), pair.get(1)));
    }

    private TypeMirror promoted(TypeMirror number) {
        return Stream.of(TypeKind.INT, TypeKind.LONG, TypeKind.FLOAT, TypeKind.DOUBLE)
                .map(types::primitive)
                .filter(type -> types.isAssignable(number, type))
                .findFirst()
                .orElseThrow();
    }

    private Mistake unknown(Syntax.Name name) {
        return name.qualifier() instanceof Syntax.Name outer
                ? unknown(outer)
                : unknown(
                        lookup.implicitReceivers(),
                        name.name(),
                        false,
                        scope.variables().keySet());
    }

    private Mistake unknown(List<Expression> receivers, String name, boolean method, Collection<String> variables) {
        if (receivers.stream().anyMatch(receiver -> lookup.declares(receiver, name, method))) {
            return source.mistake("The generated subclass cannot reach '" + name + "'" + inSource()
                    + ". Make it, and its class, package-private or public.");
        }
        List<String> known = new ArrayList<>(variables);
        receivers.forEach(receiver -> lookup.names(receiver, method).forEach(known::add));
        TypeMirror initialized = scope.initialized();
        String advice = receivers.size() == 1 && (method || variables.isEmpty())
                ? JavaTypes.describe(receivers.get(0).type()) + " has no such member."
                : method && initialized != null
                        ? "Declare it as a static method of " + JavaTypes.describe(initialized) + ", or call another."
                        : "Declare it in the node or as an earlier parameter, or add its class to @ImportStatic.";
        String message = "Unknown " + (method ? "method" : "name") + " '" + name + "'" + inSource() + ". "
                + Spelling.suggest(name, known, advice);
        return method ? source.mistake(message) : source.location().missingType(message);
    }

    private static String dotted(Syntax.Name name) {
        return name.qualifier() instanceof Syntax.Name outer ? dotted(outer) + "." + name.name() : name.name();
    }

    private static String describe(List<Callable> callables) {
        return callables.stream().map(Callable::describe).collect(Collectors.joining(" or "));
    }

    private String inSource() {
        return " in \"" + source.value() + "\"";
    }
}
