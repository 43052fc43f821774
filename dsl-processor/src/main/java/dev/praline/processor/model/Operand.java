package dev.praline.processor.model;

import java.util.List;
import java.util.Optional;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * One position in the specializations' signatures.
 *
 * @param type a type that includes every value that can arrive there
 * @param producer where the value comes from when the caller does not pass it
 */
public record Operand(
        int index, String name, TypeMirror type, @Nullable Producer producer) {
    /**
     * The run of a child.
     *
     * @param element the index in an array child, or -1
     * @param arguments the operands that are passed to the child
     * @param typed its execute methods that return a primitive or else reject the result
     */
    public record Producer(
            Child child, int element, List<Integer> arguments, ExecuteMethod generic, List<ExecuteMethod> typed) {

        public Optional<ExecuteMethod> returning(TypeMirror primitive) {
            return typed.stream()
                    .filter(method -> method.result().getKind() == primitive.getKind())
                    .findFirst();
        }
    }
}
