package dev.praline.processor.emit;

import com.palantir.javapoet.CodeBlock;
import dev.praline.processor.expression.Expression;
import java.util.function.Function;
import javax.lang.model.type.DeclaredType;

/** Writes an expression as Java, given the code for each of its variables. */
record ExpressionWriter(Function<String, CodeBlock> variables) {
    static final ExpressionWriter CLOSED = new ExpressionWriter(name -> {
        throw new IllegalStateException("No variables are in scope, but the expression reads " + name);
    });

    CodeBlock write(Expression expression) {
        if (expression instanceof Expression.Literal literal) {
            return CodeBlock.of("$L", literal.text());
        }
        if (expression instanceof Expression.ClassLiteral literal) {
            return CodeBlock.of("$T.class", literal.named());
        }
        if (expression instanceof Expression.Variable variable) {
            return variables.apply(variable.name());
        }
        if (expression instanceof Expression.Qualifier qualifier) {
            return CodeBlock.of("$T", qualifier.name());
        }
        if (expression instanceof Expression.Field field) {
            return CodeBlock.of("$L.$L", write(field.receiver()), field.name());
        }
        if (expression instanceof Expression.Call call) {
            return call(call);
        }
        if (expression instanceof Expression.Operation operation) {
            return operation(operation);
        }
        return CodeBlock.of("this");
    }

    /** The expression as an operand of {@code &&}. */
    CodeBlock condition(Expression expression) {
        return expression instanceof Expression.Operation operation
                        && operation.symbol().equals("||")
                ? operand(expression)
                : write(expression);
    }

    /** The expression as an operand of any binary operator. */
    CodeBlock operand(Expression expression) {
        return expression instanceof Expression.Operation operation
                        && operation.operands().size() == 2
                ? CodeBlock.of("($L)", write(expression))
                : write(expression);
    }

    private CodeBlock call(Expression.Call call) {
        CodeBlock receiver = write(call.receiver());
        CodeBlock arguments = Value.commas(call.arguments().stream().map(this::write));
        if (call.name().equals(Expression.Call.CONSTRUCTOR)) {
            return CodeBlock.of("new $L($L)", receiver, arguments);
        }
        return CodeBlock.of("$L.$L($L)", receiver, call.name(), arguments);
    }

    private CodeBlock operation(Expression.Operation operation) {
        Expression first = operation.operands().get(0);
        if (operation.operands().size() == 2) {
            // Java refuses to compare some generic types, such as Class<String> and Class<? extends Number>.
            boolean generic = operation.operands().stream()
                    .allMatch(side -> side.type() instanceof DeclaredType type
                            && !type.getTypeArguments().isEmpty());
            return CodeBlock.of(
                    generic ? "(Object) $L $L $L" : "$L $L $L",
                    operand(first),
                    operation.symbol(),
                    operand(operation.operands().get(1)));
        }
        boolean bare = !(first instanceof Expression.Operation || first instanceof Expression.Literal);
        return CodeBlock.of(bare ? "$L$L" : "$L($L)", operation.symbol(), write(first));
    }
}
