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
import dev.praline.processor.model.Parameter;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Reads the {@code @Cached} and {@code @Bind} parameters of one specialization.
 *
 * @param inUncached whether the uncached node may want the specialization
 * @param replaced whether another replaces it, so that the uncached node can do without it
 */
record CacheReader(
        JavaTypes types, Expressions expressions, boolean inUncached, boolean replaced, LibraryReader libraries) {
    static boolean isComputed(VariableElement parameter) {
        return Stream.of(Api.CACHED, Api.BIND, Api.CACHED_LIBRARY)
                .anyMatch(type -> Annotation.isPresent(parameter, type));
    }

    Parameter read(VariableElement parameter, TypeMirror type, Scope scope) {
        Optional<Annotation> cached = Annotation.find(parameter, Api.CACHED);
        Optional<Annotation> bind = Annotation.find(parameter, Api.BIND);
        Optional<Annotation> library = Annotation.find(parameter, Api.CACHED_LIBRARY);
        if (library.isPresent()) {
            if (cached.isPresent() || bind.isPresent()) {
                throw Mistake.at(parameter, "@CachedLibrary gives this parameter its value. Remove @Cached or @Bind.");
            }
            return libraries.read(library.get(), type, scope);
        }
        if (cached.isPresent() && bind.isPresent()) {
            throw Mistake.at(
                    parameter, "A parameter is computed once (@Cached) or on every call (@Bind). Remove one of them.");
        }
        return cached.isPresent() ? cached(cached.get(), type, scope) : bound(bind.orElseThrow(), type, scope);
    }

    private Parameter bound(Annotation bind, TypeMirror type, Scope scope) {
        Optional<Text> written = bind.optionalText("value");
        Text source = written.or(() -> types.element(type)
                        .flatMap(element -> Members.inherited(element, Api.BIND_DEFAULT))
                        .map(found -> new Text(found.text("value").value(), bind.location())))
                .or(() -> Optional.of(new Text("$node", bind.location())).filter(self -> types.is(type, Api.NODE)))
                .orElseThrow(() -> bind.location()
                        .mistake("Only a node is bound by default. Write an expression, or give "
                                + JavaTypes.describe(type) + " a @Bind.DefaultExpression."));
        Expression expression = expressions.resolve(
                source, written.isPresent() ? scope : scope.initializing(type), "The bound value", type);
        return new Parameter.Bound(Members.name(bind.element()), type, expression);
    }

    private Parameter cached(Annotation cached, TypeMirror type, Scope outer) {
        Scope scope = outer.initializing(type);
        Expression initializer = expressions.resolve(source(cached, "value"), scope, "The cached value", type);
        String name = Members.name(cached.element());
        String group = group(cached.element());
        if (group != null && (cached.flag("weak") || Annotation.isPresent(cached.element(), Api.EXCLUSIVE))) {
            throw Mistake.at(cached.element(), "A shared value cannot be weak or @Exclusive. Remove @Shared.");
        }
        return new Parameter.Cached(
                name,
                type,
                initializer,
                inUncached ? uncached(cached, initializer, type, scope) : null,
                group,
                holding(cached, type),
                dimensions(cached, type),
                source(cached, "value"));
    }

    /** The name under which a parameter's value is shared, if it is. */
    static @Nullable String group(Element parameter) {
        return Annotation.find(parameter, Api.SHARED)
                .map(shared -> shared.optionalText("value").map(Text::value).orElse(Members.name(parameter)))
                .orElse(null);
    }

    private @Nullable Expression uncached(Annotation cached, Expression initializer, TypeMirror type, Scope scope) {
        if (cached.isSet("uncached")) {
            return expressions.resolve(source(cached, "uncached"), scope, "The uncached value", type);
        }
        if (cached.flag("allowUncached") || initializer.parts().noneMatch(Expression.Call.class::isInstance)) {
            return initializer;
        }
        Text source = source(cached, "uncached");
        Optional<Expression> byDefault =
                new Mistakes().attempt(() -> expressions.resolve(source, scope, "The uncached value", type));
        return replaced
                ? byDefault.orElse(null)
                : byDefault.orElseThrow(() -> source.mistake("The uncached node needs a value for this parameter, and "
                        + JavaTypes.describe(type) + " has no " + source.value()
                        + ". Add that method, or set 'uncached' or 'allowUncached'."));
    }

    private static Text source(Annotation cached, String name) {
        String parameters = cached.texts("parameters").stream().map(Text::value).collect(Collectors.joining(", "));
        Text text = cached.text(name);
        return new Text(text.value().replace("$parameters", parameters), text.location());
    }

    private Parameter.Holding holding(Annotation cached, TypeMirror type) {
        if (cached.flag("weak")) {
            if (JavaTypes.isPrimitive(type)) {
                throw cached.location("weak").mistake("A primitive cannot be held weakly. Remove 'weak'.");
            }
            return Parameter.Holding.WEAK;
        }
        boolean array = JavaTypes.isArray(type);
        if (cached.flag("adopt")
                && (array ? types.is(JavaTypes.component(type), Api.NODE) : types.is(type, Api.NODE_INTERFACE))) {
            return array ? Parameter.Holding.CHILDREN : Parameter.Holding.CHILD;
        }
        return Parameter.Holding.PLAIN;
    }

    private static int dimensions(Annotation cached, TypeMirror type) {
        int available = 0;
        for (TypeMirror level = type; JavaTypes.isArray(level); level = JavaTypes.component(level)) {
            available++;
        }
        int dimensions = cached.number("dimensions");
        if (dimensions > available) {
            throw cached.location("dimensions")
                    .mistake(JavaTypes.describe(type) + " has " + available + " array dimensions, not " + dimensions
                            + ". Lower 'dimensions'.");
        }
        return Math.max(0, dimensions);
    }
}
