package dev.praline.processor.expression;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;

/** A resolved, typed expression. */
public sealed interface Expression {
    TypeMirror type();

    default List<Expression> operands() {
        return List.of();
    }

    /** This expression and all inside it. */
    default Stream<Expression> parts() {
        return Stream.concat(Stream.of(this), operands().stream().flatMap(Expression::parts));
    }

    /** The names of the specialization parameters that it reads. */
    default Stream<String> variables() {
        return parts().flatMap(part -> part instanceof Variable variable ? Stream.of(variable.name()) : Stream.empty());
    }

    /** Whether it always has the same value while its variables do. */
    default boolean isStable() {
        return parts().noneMatch(part ->
                (part instanceof Field field && !field.isFinal()) || (part instanceof Call call && !call.idempotent()));
    }

    default Stream<TypeMirror> thrownTypes() {
        return parts().flatMap(part -> part instanceof Call call ? call.thrown().stream() : Stream.empty());
    }

    record Literal(String text, TypeMirror type) implements Expression {}

    record ClassLiteral(TypeMirror named, TypeMirror type) implements Expression {}

    record This(TypeMirror type) implements Expression {}

    /** A parameter of the specialization. */
    record Variable(String name, TypeMirror type) implements Expression {}

    /** The class before the dot of a static member. One that is still to be generated has its node's type. */
    record Qualifier(ClassName name, TypeMirror type) implements Expression {}

    record Field(Expression receiver, String name, TypeMirror type, boolean isFinal) implements Expression {
        @Override
        public List<Expression> operands() {
            return List.of(receiver);
        }
    }

    /** A method call, or a constructor call if its name is {@link #CONSTRUCTOR}. */
    record Call(
            Expression receiver,
            String name,
            List<Expression> arguments,
            TypeMirror type,
            boolean idempotent,
            List<TypeMirror> thrown)
            implements Expression {
        public static final String CONSTRUCTOR = "new";

        @Override
        public List<Expression> operands() {
            return Stream.concat(Stream.of(receiver), arguments.stream()).toList();
        }
    }

    record Operation(String symbol, List<Expression> operands, TypeMirror type) implements Expression {}
}
