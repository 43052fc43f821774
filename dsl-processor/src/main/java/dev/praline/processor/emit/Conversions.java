package dev.praline.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.mirror.Members;
import dev.praline.processor.mirror.Spelling;
import dev.praline.processor.model.TypeSystem;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Code that tests and converts values by the rules of one type system. */
record Conversions(JavaTypes types, TypeSystem system, TypeElement user) {
    /** The value with exactly the given static type, so that it selects the intended overload. */
    CodeBlock exactly(Value value, TypeMirror type) {
        if (types.same(value.type(), type)) {
            return value.code();
        }
        boolean direct = value.type().getKind() == TypeKind.NULL
                || types.alwaysIs(value.type(), type)
                || (!JavaTypes.isPrimitive(value.type()) && types.mayBe(value.type(), type));
        return CodeBlock.of(direct ? "($T) $L" : "($T) (Object) $L", type, value.code());
    }

    /** The value, known to be of the type, where Java converts by assignment. */
    CodeBlock assigned(Value value, TypeMirror type) {
        boolean implicit = value.type().getKind() == TypeKind.NULL
                || (types.alwaysIs(value.type(), type) && types.isAssignable(value.type(), type));
        return implicit ? value.code() : exactly(value, type);
    }

    /** The test that a value is of a type, unless it always is. */
    Optional<CodeBlock> is(Value value, TypeMirror type) {
        if (types.alwaysIs(value.type(), type)) {
            return Optional.empty();
        }
        return Optional.of(
                system.check(type, types).isPresent()
                        ? call("is", type, value.code())
                        : CodeBlock.of("$L instanceof $T", value.code(), types.erasure(types.boxed(type))));
    }

    /** Converts a value that passed {@link #is}. */
    CodeBlock as(Value value, TypeMirror type) {
        boolean custom =
                !types.alwaysIs(value.type(), type) && system.cast(type, types).isPresent();
        return exactly(custom ? new Value(call("as", type, value.code()), types.erasure(type)) : value, type);
    }

    /**
     * The test that a value is of a type or casts to it.
     *
     * @param seen the bits of the sources to accept, or null for all
     */
    Optional<CodeBlock> accepts(Value value, TypeMirror type, @Nullable CodeBlock seen) {
        List<TypeMirror> sources = system.possibleSources(value.type(), type, types);
        if (sources.size() == 1 && (types.same(sources.get(0), type) || types.alwaysIs(value.type(), sources.get(0)))) {
            return is(value, sources.get(0));
        }
        return Optional.of(call("isImplicit", type, implicitArguments(value, seen)));
    }

    /** Converts a value that passed {@link #accepts}. */
    CodeBlock convert(Value value, TypeMirror type, @Nullable CodeBlock seen) {
        List<TypeMirror> sources = system.possibleSources(value.type(), type, types);
        if (sources.size() == 1 && types.same(sources.get(0), type)) {
            return as(value, type);
        }
        CodeBlock converted = system.implicitCast(value.type(), type, types)
                .filter(cast -> sources.size() == 1 && isCallable(cast))
                .map(cast -> staticCall(cast, value.code()))
                .orElseGet(() -> call("asImplicit", type, implicitArguments(value, sources.size() == 1 ? null : seen)));
        return exactly(new Value(converted, types.erasure(type)), type);
    }

    /** Returns a value from a method, or rejects it if it is of another type and the method can. */
    void deliver(Body body, Value value, Site.Outcome outcome) {
        TypeMirror wanted = outcome.type();
        if (JavaTypes.isVoid(wanted)) {
            body.statement("$L", value.code());
            body.exit("return");
        } else if (JavaTypes.isVoid(value.type())) {
            body.statement("$L", value.code());
            deliver(body, Value.of(types.object(), "null"), outcome);
        } else if (types.alwaysIs(value.type(), wanted)) {
            body.exit("return $L", assigned(value, wanted));
        } else if (!outcome.mayReject()) {
            body.exit("return $L", JavaTypes.isPrimitive(wanted) ? unboxed(body, value, wanted) : as(value, wanted));
        } else if (system.check(wanted, types).isPresent()) {
            Value expected = new Value(call("expect", wanted, value.code()), types.erasure(wanted));
            body.exit("return $L", assigned(expected, wanted));
        } else if (JavaTypes.isPrimitive(wanted)) {
            body.exit("return $T.expect$L($L)", Api.SUPPORT, plainName(wanted), value.code());
        } else {
            Value result = body.declare(types.object(), "result", value.code());
            body.when(is(result, wanted).orElseThrow(), () -> body.exit("return $L", as(result, wanted)));
            body.exit("throw new $T($L)", Api.UNEXPECTED_RESULT, result.code());
        }
    }

    private CodeBlock unboxed(Body body, Value value, TypeMirror primitive) {
        boolean literal = value.code().toString().equals("null");
        return as(literal ? body.declare(value.type(), "result", value.code()) : value, primitive);
    }

    /** A call of one of the generated type system's methods for a type. */
    CodeBlock call(String verb, TypeMirror type, CodeBlock arguments) {
        return CodeBlock.of("$T.$L($L)", system.generatedName(), methodName(verb, type), arguments);
    }

    /** Types that share a simple name are told apart by a number. */
    String methodName(String verb, TypeMirror type) {
        String name = plainName(type);
        long namesakes = system.allTypes(types).stream()
                .takeWhile(other -> !types.sameErasure(other, type))
                .filter(other -> plainName(other).equals(name))
                .count();
        return verb + name + (namesakes == 0 ? "" : namesakes + 1);
    }

    String plainName(TypeMirror type) {
        if (JavaTypes.isArray(type)) {
            TypeMirror component = JavaTypes.component(type);
            String name = JavaTypes.isPrimitive(component)
                    ? Spelling.capitalize(component.getKind().name().toLowerCase(Locale.ROOT))
                    : plainName(component);
            return name + "Array";
        }
        return Members.name(types.element(types.boxed(type)).orElseThrow());
    }

    CodeBlock staticCall(ExecutableElement method, CodeBlock argument) {
        return CodeBlock.of("$T.$L($L)", ClassName.get(owner()), Members.name(method), argument);
    }

    private TypeElement owner() {
        return Objects.requireNonNull(system.element());
    }

    private boolean isCallable(ExecutableElement cast) {
        return types.isVisible(cast, user) && types.isNameable(owner().asType(), user);
    }

    private static CodeBlock implicitArguments(Value value, @Nullable CodeBlock seen) {
        return seen == null ? value.code() : CodeBlock.of("$L, $L", seen, value.code());
    }
}
