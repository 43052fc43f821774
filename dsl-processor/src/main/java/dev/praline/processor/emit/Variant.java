package dev.praline.processor.emit;

import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.model.ExecuteMethod;
import dev.praline.processor.model.NodeClass;
import dev.praline.processor.model.Operand;
import dev.praline.processor.model.Specialization;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;

/**
 * A fast path that keeps primitives unboxed. It serves while all specializations in use are among its own.
 *
 * @param held the static type of each operand
 * @param passed how many of the operands the caller supplies
 */
record Variant(List<TypeMirror> held, int passed, TypeMirror result, List<Specialization> specializations) {
    /** Implicit casts multiply a specialization's variants. Past this many, only its declared types get one. */
    private static final int MAX_PER_SPECIALIZATION = 4;

    /**
     * The variants that are worth trying in an execute method, those that unbox most first.
     *
     * @param general what the general paths return
     */
    static List<Variant> plan(NodeClass node, ExecuteMethod method, TypeMirror general, JavaTypes types) {
        List<TypeMirror> entry = entryTypes(node, method);
        int passed = method.passed(entry.size()).size();
        List<Variant> variants = new ArrayList<>();
        for (Specialization specialization : node.specializations()) {
            if (specialization.isFallback() || !node.mayAccept(specialization, entry, types)) {
                continue;
            }
            TypeMirror result = result(node, specialization, general);
            for (List<TypeMirror> held : holdings(node, specialization, entry, passed, types)) {
                Variant wanted = new Variant(held, passed, result, new ArrayList<>());
                if (variants.stream().noneMatch(variant -> variant.hasSignatureOf(wanted, types))) {
                    variants.add(wanted);
                }
                variants.stream()
                        .filter(variant -> variant.hasSignatureOf(wanted, types))
                        .forEach(variant -> variant.specializations.add(specialization));
            }
        }
        return variants.stream()
                .filter(variant -> variant.helps(node, method, general, types))
                .sorted(Comparator.comparingLong(variant ->
                        -variant.held.stream().filter(JavaTypes::isPrimitive).count()))
                .toList();
    }

    /** The operands' types before any child has run. */
    static List<TypeMirror> entryTypes(NodeClass node, ExecuteMethod method) {
        List<TypeMirror> entry = new ArrayList<>(node.operandTypes());
        List<TypeMirror> passed = method.passed(entry.size());
        for (int i = 0; i < passed.size(); i++) {
            if (JavaTypes.isPrimitive(passed.get(i))) {
                entry.set(i, passed.get(i));
            }
        }
        return entry;
    }

    boolean hasSignatureOf(Variant other, JavaTypes types) {
        return passed == other.passed && result.getKind() == other.result.getKind() && types.same(held, other.held);
    }

    boolean contains(Specialization specialization) {
        return specializations.stream().anyMatch(own -> own.index() == specialization.index());
    }

    /** The typed execute method through which a child runs here, if any. */
    Optional<ExecuteMethod> typedRun(Operand operand) {
        TypeMirror type = held.get(operand.index());
        return Optional.ofNullable(operand.producer())
                .filter(producer -> operand.index() >= passed && !JavaTypes.isPrimitive(operand.type()))
                .flatMap(producer -> producer.returning(type));
    }

    private boolean helps(NodeClass node, ExecuteMethod method, TypeMirror general, JavaTypes types) {
        boolean unboxesResult = result.getKind() != general.getKind();
        boolean exact = result.getKind() == method.result().getKind();
        boolean usable = !unboxesResult || JavaTypes.isVoid(method.result()) || types.alwaysIs(result, method.result());
        return (unboxesResult && exact) || (usable && !types.same(held, node.operandTypes()));
    }

    private static TypeMirror result(NodeClass node, Specialization specialization, TypeMirror general) {
        TypeMirror own = specialization.result();
        boolean wanted = JavaTypes.isPrimitive(own)
                && node.executeMethods().stream()
                        .anyMatch(method -> method.result().getKind() == own.getKind());
        return wanted ? own : general;
    }

    private static List<List<TypeMirror>> holdings(
            NodeClass node, Specialization specialization, List<TypeMirror> entry, int passed, JavaTypes types) {
        List<List<TypeMirror>> choices = node.operands().stream()
                .map(operand -> operand.index() < passed
                        ? List.of(entry.get(operand.index()))
                        : choices(node, operand, specialization.operandTypes().get(operand.index()), types))
                .toList();
        List<List<TypeMirror>> product = List.of(List.of());
        for (List<TypeMirror> choice : choices) {
            product = product.stream()
                    .flatMap(prefix -> choice.stream()
                            .map(type -> Stream.concat(prefix.stream(), Stream.of(type))
                                    .toList()))
                    .toList();
            if (product.size() > MAX_PER_SPECIALIZATION) {
                return List.of(choices.stream().map(first -> first.get(0)).toList());
            }
        }
        return product;
    }

    /** The types at which a child's result can be held for a parameter, the parameter's own first. */
    private static List<TypeMirror> choices(NodeClass node, Operand operand, TypeMirror target, JavaTypes types) {
        Operand.Producer producer = Objects.requireNonNull(operand.producer());
        if (!JavaTypes.isPrimitive(target) || JavaTypes.isPrimitive(operand.type())) {
            return List.of(operand.type());
        }
        List<TypeMirror> choices = new ArrayList<>(node.typeSystem().possibleSources(operand.type(), target, types));
        choices.removeIf(source -> producer.returning(source).isEmpty());
        if (choices.isEmpty() || !types.same(choices.get(0), target)) {
            choices.add(0, operand.type());
        }
        return choices;
    }
}
