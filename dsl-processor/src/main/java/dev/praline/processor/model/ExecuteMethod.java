package dev.praline.processor.model;

import dev.praline.processor.mirror.Members;
import java.util.List;
import java.util.stream.IntStream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * A method through which a node is run.
 *
 * @param values the types of the operands that the caller passes; the last repeats if the method has varargs
 * @param thrown its checked exceptions, but for {@code UnexpectedResultException}
 * @param mayReject whether it declares {@code UnexpectedResultException}
 */
public record ExecuteMethod(
        ExecutableElement element,
        @Nullable TypeMirror frame,
        List<TypeMirror> values,
        boolean varArgs,
        TypeMirror result,
        List<TypeMirror> thrown,
        boolean mayReject) {

    public String name() {
        return Members.name(element);
    }

    public boolean isAbstract() {
        return Members.isAbstract(element);
    }

    public int fixedCount() {
        return values.size() - (varArgs ? 1 : 0);
    }

    /** The types of the passed operands, when the node has {@code operandCount} of them. */
    public List<TypeMirror> passed(int operandCount) {
        if (!varArgs || operandCount < fixedCount()) {
            return values.subList(0, fixedCount());
        }
        return IntStream.range(0, operandCount)
                .mapToObj(i -> values.get(Math.min(i, values.size() - 1)))
                .toList();
    }
}
