package dev.praline.processor.emit;

import com.palantir.javapoet.CodeBlock;
import dev.praline.processor.expression.Expression;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.model.Parameter;
import dev.praline.processor.model.Specialization;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Writes one try of a specialization: its type tests, its guards and its call. A parameter is computed just before the
 * first expression that needs it, so that an earlier guard protects it.
 */
final class Attempt {
    /** Where cached values come from. */
    interface CacheSource {
        CodeBlock obtain(Attempt attempt, Parameter.Cached cache);
    }

    final Layout layout;
    final Specialization specialization;
    final Body body;

    private final Site site;
    private final boolean seenSourcesOnly;
    private final CacheSource caches;
    private final Map<String, CodeBlock> known;
    private final ExpressionWriter writer = new ExpressionWriter(this::variable);

    private Attempt(
            Layout layout,
            Site site,
            Specialization specialization,
            boolean seenSourcesOnly,
            CacheSource caches,
            Map<String, CodeBlock> known) {
        this.layout = layout;
        this.site = site;
        this.body = site.body();
        this.specialization = specialization;
        this.seenSourcesOnly = seenSourcesOnly;
        this.caches = caches;
        this.known = new HashMap<>(known);
    }

    /**
     * Begins by testing the operands' types.
     *
     * @param seenSourcesOnly whether implicit casts apply only to the types that the state has recorded
     */
    static Attempt begin(
            Layout layout, Site site, Specialization specialization, boolean seenSourcesOnly, CacheSource caches) {
        Attempt attempt = new Attempt(layout, site, specialization, seenSourcesOnly, caches, Map.of());
        for (int i = 0; i < site.operands().size(); i++) {
            layout.conversions
                    .accepts(
                            site.operands().get(i),
                            specialization.operandTypes().get(i),
                            attempt.seen(i))
                    .ifPresent(site.body()::require);
        }
        return attempt;
    }

    /** Goes on in a nested block, whose locals this attempt does not see. */
    Attempt nested(CacheSource source) {
        return new Attempt(layout, site, specialization, seenSourcesOnly, source, known);
    }

    /** The guards before the first that needs a cached value. */
    List<Expression> leadingGuards() {
        return guards().takeWhile(guard -> !specialization.readsCache(guard)).toList();
    }

    List<Expression> trailingGuards() {
        return guards().dropWhile(guard -> !specialization.readsCache(guard)).toList();
    }

    Stream<Expression> guards() {
        return specialization.guards().stream().map(Specialization.Guard::expression);
    }

    void require(List<Expression> guards) {
        guards.forEach(guard -> body.require(writer.condition(guard)));
    }

    /** Tests only the guards that may have changed since the instance was made. */
    void recheck(List<Expression> guards) {
        require(guards.stream()
                .filter(guard -> !specialization.isSettled(guard))
                .toList());
    }

    /** Converts the operands that the guards read, so that a loop over entries does not. */
    void convertOperandsOf(List<Expression> guards) {
        guards.stream()
                .flatMap(specialization::reads)
                .filter(Parameter.Value.class::isInstance)
                .forEachOrdered(parameter -> variable(parameter.name()));
    }

    CodeBlock evaluate(Expression expression) {
        return writer.write(expression);
    }

    /** Evaluates the assumptions, and requires that they hold. */
    List<CodeBlock> requireAssumptions() {
        List<CodeBlock> values = new ArrayList<>();
        for (Expression assumption : specialization.assumptions()) {
            TypeMirror type = Entries.assumptionType(assumption, layout.types);
            values.add(body.declare(type, "assumption", evaluate(assumption)).code());
        }
        values.forEach(value -> body.require("$T.isValid($L)", Api.SUPPORT, value));
        return values;
    }

    /** Declares a cached value. One that is held weakly must not be null. */
    CodeBlock declare(Parameter.Cached cache, CodeBlock value) {
        CodeBlock local = body.declare(cache.type(), cache.name(), value).code();
        if (cache.holding() == Parameter.Holding.WEAK) {
            body.require("$L != null", local);
        }
        return local;
    }

    /** The cached value as an entry holds it. */
    CodeBlock readFrom(String entry, Parameter.Cached cache) {
        return cache.holding() == Parameter.Holding.WEAK
                ? declare(cache, CodeBlock.of("$L.$L.get()", entry, cache.name()))
                : CodeBlock.of("$L.$L", entry, cache.name());
    }

    /** The code for a parameter, which is computed now unless it was before. */
    CodeBlock variable(String name) {
        CodeBlock code = known.get(name);
        if (code == null) {
            code = compute(specialization.parameter(name));
            known.put(name, code);
        }
        return code;
    }

    private CodeBlock compute(Parameter parameter) {
        if (parameter instanceof Parameter.Cached cache) {
            return caches.obtain(this, cache);
        }
        if (parameter instanceof Parameter.Bound bound) {
            return body.declare(bound.type(), bound.name(), evaluate(bound.expression()))
                    .code();
        }
        Value given =
                parameter instanceof Parameter.Value value ? site.operands().get(value.operand()) : site.frame();
        return layout.types.same(given.type(), parameter.type())
                ? given.code()
                : body.declare(parameter.type(), parameter.name(), converted(parameter))
                        .code();
    }

    private CodeBlock converted(Parameter parameter) {
        return parameter instanceof Parameter.Value value
                ? layout.conversions.convert(site.operands().get(value.operand()), value.type(), seen(value.operand()))
                : layout.conversions.exactly(site.frame(), parameter.type());
    }

    private @Nullable CodeBlock seen(int operand) {
        return seenSourcesOnly
                ? layout.sources(specialization, operand)
                        .map(layout.state::read)
                        .orElse(null)
                : null;
    }

    /**
     * Returns what the specialization does.
     *
     * @param ban what happens first when it throws one of its {@code rewriteOn} exceptions
     * @param retry how the operation is then run again, or null to go on with what follows this attempt
     */
    void invoke(Runnable ban, @Nullable Runnable retry) {
        List<CodeBlock> arguments = new ArrayList<>();
        for (Parameter parameter : specialization.parameters()) {
            boolean given = parameter instanceof Parameter.Value || parameter instanceof Parameter.Frame;
            arguments.add(
                    given && !known.containsKey(parameter.name()) ? converted(parameter) : variable(parameter.name()));
        }
        Value call = layout.node.isMessage()
                ? new Value(
                        ExportWriter.call(layout.node.element(), specialization.method(), arguments),
                        specialization.result())
                : Value.of(specialization.result(), "$L($L)", specialization.name(), Value.commas(arguments.stream()));
        if (specialization.rewriteOn().isEmpty()) {
            layout.conversions.deliver(body, call, site.outcome());
        } else {
            invokeCatching(call, ban, retry);
        }
    }

    private void invokeCatching(Value call, Runnable ban, @Nullable Runnable retry) {
        JavaTypes types = layout.types;
        Map<Boolean, List<TypeMirror>> carriesResult = specialization.rewriteOn().stream()
                .collect(Collectors.partitioningBy(type -> types.is(type, Api.UNEXPECTED_RESULT)));
        List<TypeMirror> failures = Objects.requireNonNull(carriesResult.get(false));
        body.open("try");
        layout.conversions.deliver(body, call, site.outcome());
        if (failures.size() < specialization.rewriteOn().size()) {
            String exception = body.catching(CodeBlock.of("$T", Api.UNEXPECTED_RESULT));
            ban.run();
            layout.conversions.deliver(body, Value.of(types.object(), "$L.getResult()", exception), site.outcome());
        }
        if (!failures.isEmpty()) {
            body.catching(
                    failures.stream().map(type -> CodeBlock.of("$T", type)).collect(CodeBlock.joining(" | ")));
            ban.run();
            if (retry == null) {
                body.close();
                return;
            }
            retry.run();
        }
        body.closeExiting();
    }
}
