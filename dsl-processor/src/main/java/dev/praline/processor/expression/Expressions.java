package dev.praline.processor.expression;

import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.mirror.Members;
import dev.praline.processor.mirror.Text;
import java.util.Arrays;
import java.util.stream.Collectors;
import javax.lang.model.type.TypeMirror;

/** Turns the text of an expression into a typed tree. */
public record Expressions(JavaTypes types, Members members, GeneratedClasses generated) {
    /**
     * Resolves an expression that must have one of the expected types.
     *
     * @param role what the expression is, to begin an error message
     */
    public Expression resolve(Text source, Scope scope, String role, TypeMirror... expected) {
        Lookup lookup = new Lookup(types, members, generated, scope, source);
        Expression result = new Resolver(types, lookup, scope, source).value(Parser.parse(source));
        if (Arrays.stream(expected).noneMatch(type -> types.isAssignable(result.type(), type))) {
            throw source.mistake(role + " \"" + source.value() + "\" is of type " + JavaTypes.describe(result.type())
                    + ". Make it "
                    + Arrays.stream(expected).map(JavaTypes::describe).collect(Collectors.joining(" or ")) + ".");
        }
        return result;
    }
}
