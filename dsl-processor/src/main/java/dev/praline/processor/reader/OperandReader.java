package dev.praline.processor.reader;

import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.mirror.Members;
import dev.praline.processor.mirror.Spelling;
import dev.praline.processor.mirror.Text;
import dev.praline.processor.model.Child;
import dev.praline.processor.model.ExecuteMethod;
import dev.praline.processor.model.NodeShape;
import dev.praline.processor.model.Operand;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Works out a node's operands: how many there are, which child produces each, and their most general types. */
final class OperandReader {
    private final JavaTypes types;
    private final Members members;
    private final NodeShape shape;
    private final @Nullable TypeMirror frame;
    private final List<Operand> operands = new ArrayList<>();

    OperandReader(JavaTypes types, Members members, NodeShape shape, @Nullable TypeMirror frame) {
        this.types = types;
        this.members = members;
        this.shape = shape;
        this.frame = frame;
    }

    /**
     * The number of operands. The specializations decide it only where an array child or varargs leave it open.
     *
     * @param widest the most operands that a specialization takes
     */
    static int count(NodeShape shape, List<ExecuteMethod> methods, int widest) {
        List<Child> arrays = shape.children().stream().filter(Child::isArray).toList();
        if (arrays.size() > 1) {
            throw arrays.get(1)
                    .location()
                    .mistake("'" + arrays.get(1).name() + "' is a second array child. Merge the arrays.");
        }
        boolean required = methods.stream().anyMatch(ExecuteMethod::isAbstract);
        int count = shape.children().size() - arrays.size();
        for (ExecuteMethod method : methods) {
            if (method.isAbstract() || !required || method.fixedCount() <= widest) {
                count = Math.max(count, method.varArgs() ? widest : method.fixedCount());
            }
        }
        return arrays.isEmpty() ? count : Math.max(count, widest);
    }

    /**
     * Reads the operands.
     *
     * @param names what the specializations call each
     */
    List<Operand> read(List<String> names, List<ExecuteMethod> methods) {
        int count = names.size();
        for (Child child : shape.children()) {
            if (!child.isArray()) {
                add(child.name(), producer(child, -1), methods, count);
                continue;
            }
            for (int element = 0; element <= count - shape.children().size(); element++) {
                add(child.name() + element, producer(child, element), methods, count);
            }
        }
        while (operands.size() < count) {
            add(names.get(operands.size()), null, methods, count);
        }
        return operands;
    }

    private void add(String name, Operand.@Nullable Producer producer, List<ExecuteMethod> methods, int count) {
        int index = operands.size();
        List<TypeMirror> arriving = new ArrayList<>();
        for (ExecuteMethod method : methods) {
            List<TypeMirror> passed = method.passed(count);
            if (index < passed.size()) {
                arriving.add(passed.get(index));
            } else if (producer != null) {
                arriving.add(producer.generic().result());
            }
        }
        operands.add(new Operand(index, name, types.widest(arriving), producer));
    }

    private Operand.Producer producer(Child child, int element) {
        List<Operand> arguments = child.executeWith().stream()
                .flatMap(name -> producedBy(name, child).stream())
                .toList();
        List<ExecuteMethod> callable = Signatures.executeMethods(child.nodeType(), types, members).stream()
                .filter(method -> types.isVisible(method.element(), shape.element()))
                .filter(method -> !JavaTypes.isVoid(method.result()) && takes(method, arguments))
                .sorted(Comparator.comparing((ExecuteMethod method) -> (method.frame() == null) != (frame == null))
                        .thenComparing(method -> !method.isAbstract())
                        .thenComparing(method -> method.name().length()))
                .toList();
        List<ExecuteMethod> total =
                callable.stream().filter(method -> !method.mayReject()).toList();
        ExecuteMethod generic = total.stream()
                .filter(method -> total.stream().allMatch(other -> types.alwaysIs(other.result(), method.result())))
                .findFirst()
                .or(() -> total.stream().findFirst())
                .orElseThrow(() -> child.location()
                        .mistake("The child '" + child.name() + "' cannot be run: "
                                + JavaTypes.describe(child.nodeType()) + " has no execute method that takes "
                                + JavaTypes.describe(
                                        arguments.stream().map(Operand::type).toList())
                                + " and always returns a value. Add one, or set the child's type."));
        List<ExecuteMethod> typed = callable.stream()
                .filter(method -> method.mayReject() && JavaTypes.isPrimitive(method.result()))
                .filter(method -> method.thrown().stream().allMatch(e -> types.isSubtypeOfAny(e, generic.thrown())))
                .toList();
        return new Operand.Producer(
                child, element, arguments.stream().map(Operand::index).toList(), generic, typed);
    }

    private List<Operand> producedBy(Text name, Child user) {
        List<String> earlier = shape.children().stream()
                .map(Child::name)
                .takeWhile(other -> !other.equals(user.name()))
                .toList();
        if (!earlier.contains(name.value())) {
            throw name.mistake("No child '" + name.value() + "' runs before '" + user.name() + "'. "
                    + Spelling.suggest(name.value(), earlier, "Declare it first."));
        }
        return operands.stream()
                .filter(operand -> operand.producer() != null
                        && operand.producer().child().name().equals(name.value()))
                .toList();
    }

    private boolean takes(ExecuteMethod method, List<Operand> arguments) {
        List<TypeMirror> passed = method.passed(arguments.size());
        TypeMirror wanted = method.frame();
        return (wanted == null || frame == null || types.isSubtype(frame, wanted))
                && passed.size() == arguments.size()
                && IntStream.range(0, passed.size())
                        .allMatch(i -> types.alwaysIs(arguments.get(i).type(), passed.get(i)));
    }
}
