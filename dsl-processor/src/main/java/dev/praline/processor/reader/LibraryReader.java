package dev.praline.processor.reader;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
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
import dev.praline.processor.model.Parameter;
import dev.praline.processor.model.Specialization;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Reads the {@code @CachedLibrary} parameters of one specialization, as the cached values, bound values and guards that
 * they stand for.
 */
final class LibraryReader {
    private final JavaTypes types;
    private final Expressions expressions;
    private final boolean inMessage;
    private final boolean pastLimit;

    /** By parameter, the guard that its library accepts the receiver. */
    private final Map<String, Specialization.Guard> acceptance = new LinkedHashMap<>();

    LibraryReader(JavaTypes types, Expressions expressions, boolean inMessage, boolean pastLimit) {
        this.types = types;
        this.expressions = expressions;
        this.inMessage = inMessage;
        this.pastLimit = pastLimit;
    }

    /** Whether the parameter's library accepts only one class, so that its specialization is an inline cache. */
    static boolean isPerReceiver(VariableElement parameter) {
        return TypeName.get(parameter.asType()).withoutAnnotations().equals(Api.INTEROP_LIBRARY)
                && Annotation.find(parameter, Api.CACHED_LIBRARY)
                        .flatMap(library -> library.optionalText("value"))
                        .filter(receiver -> !namesOwnReceiver(receiver.value(), parameter))
                        .isPresent();
    }

    /** Whether an expression is the receiver of the message that the parameter's method answers. */
    private static boolean namesOwnReceiver(String expression, Element parameter) {
        ExecutableElement method = (ExecutableElement) Members.owner(parameter);
        String receiver =
                Members.isStatic(method) ? Members.name(method.getParameters().get(0)) : "this";
        return (GeneratedNames.isExported(method) || GeneratedNames.isExported(Members.owner(method)))
                && expression.strip().equals(receiver);
    }

    Parameter read(Annotation annotation, TypeMirror type, Scope scope) {
        VariableElement parameter = (VariableElement) annotation.element();
        if (!types.same(type, types.get(Api.INTEROP_LIBRARY)) && !types.same(type, types.get(Api.OBJECT_LIBRARY))) {
            throw Mistake.at(
                    parameter,
                    JavaTypes.describe(type)
                            + " is no library. Use InteropLibrary or DynamicObjectLibrary, or @Cached for a node.");
        }
        Optional<Text> receiver = annotation.optionalText("value");
        Optional<Text> limit = annotation.optionalText("limit");
        if (receiver.isPresent() == limit.isPresent()) {
            throw annotation
                    .location()
                    .mistake("Name the library's receiver, or give it a 'limit' to serve any receiver, but not both.");
        }
        Expression library = new Expression.Qualifier(
                (ClassName) TypeName.get(types.erasure(type)).withoutAnnotations(), type);
        Expression factory = call(library, "getFactory", types.object());
        if (limit.isPresent()) {
            Expression classes = expressions.resolve(limit.get(), scope, "The limit", types.primitive(TypeKind.INT));
            return cached(
                    parameter,
                    call(factory, "createDispatched", type, classes),
                    call(library, "getUncached", type),
                    limit.get(),
                    Parameter.Holding.CHILD);
        }
        Text source = receiver.orElseThrow();
        if (CacheReader.group(parameter) != null) {
            throw Mistake.at(
                    parameter,
                    "A library for one receiver cannot be shared. Give it a 'limit' instead, or remove @Shared.");
        }
        Expression value = expressions.resolve(source, scope, "The receiver", types.object());
        if (types.is(type, Api.OBJECT_LIBRARY)) {
            return cached(
                    parameter,
                    call(factory, "create", type, value),
                    call(library, "getUncached", type),
                    source,
                    Parameter.Holding.CHILD);
        }
        Expression uncached = call(library, "getUncached", type, value);
        if (inMessage && !isPerReceiver(parameter)) {
            // The exports that hold this message's node are the library of its receiver.
            Expression parent = call(new Expression.This(types.get(Api.NODE)), "getParent", types.get(Api.NODE));
            Expression own = call(new Expression.ClassLiteral(type, types.classOf(type, false)), "cast", type, parent);
            return cached(parameter, own, uncached, source, Parameter.Holding.PLAIN);
        }
        if (Annotation.isPresent(Members.owner(parameter), Api.FALLBACK)) {
            throw Mistake.at(parameter, "A fallback takes every receiver. Give its library a 'limit' instead.");
        }
        String name = Members.name(parameter);
        if (pastLimit) {
            return new Parameter.Bound(name, type, uncached);
        }
        Expression accepts =
                call(new Expression.Variable(name, type), "accepts", types.primitive(TypeKind.BOOLEAN), value);
        acceptance.put(name, new Specialization.Guard(name + ".accepts(" + source.value() + ")", accepts));
        return cached(parameter, call(factory, "create", type, value), uncached, source, Parameter.Holding.CHILD);
    }

    /** Adds each library's guard as late as it can, so that the guards before it protect the receiver's expression. */
    List<Specialization.Guard> withAcceptance(List<Parameter> parameters, List<Specialization.Guard> written) {
        Map<String, Parameter> byName =
                parameters.stream().collect(Collectors.toMap(Parameter::name, Function.identity()));
        List<Specialization.Guard> ordered = new ArrayList<>();
        for (Specialization.Guard guard : written) {
            addNeeded(guard.expression(), byName, ordered);
            ordered.add(guard);
        }
        acceptance.values().stream().filter(guard -> !ordered.contains(guard)).forEachOrdered(ordered::add);
        return ordered;
    }

    /** Adds the guards of the libraries that an expression uses, itself or through other parameters. */
    private void addNeeded(
            Expression expression, Map<String, Parameter> parameters, List<Specialization.Guard> guards) {
        expression.variables().forEachOrdered(name -> {
            Parameter parameter = parameters.get(name);
            if (parameter instanceof Parameter.Bound bound) {
                addNeeded(bound.expression(), parameters, guards);
            } else if (parameter instanceof Parameter.Cached cache) {
                addNeeded(cache.initializer(), parameters, guards);
            }
            Specialization.Guard accepts = acceptance.get(name);
            if (accepts != null && !guards.contains(accepts)) {
                guards.add(accepts);
            }
        });
    }

    private static Parameter cached(
            VariableElement parameter,
            Expression initializer,
            Expression uncached,
            Text source,
            Parameter.Holding holding) {
        return new Parameter.Cached(
                Members.name(parameter),
                initializer.type(),
                initializer,
                uncached,
                CacheReader.group(parameter),
                holding,
                0,
                source);
    }

    private static Expression call(Expression receiver, String name, TypeMirror result, Expression... arguments) {
        return new Expression.Call(receiver, name, List.of(arguments), result, false, List.of());
    }
}
