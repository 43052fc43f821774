package dev.praline.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.mirror.Members;
import dev.praline.processor.model.Child;
import dev.praline.processor.model.NodeClass;
import dev.praline.processor.model.NodeShape;
import dev.praline.processor.model.Operand;
import dev.praline.processor.model.Specialization;
import dev.praline.processor.model.TypeSystem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** The names and state bits of one generated node. */
final class Layout {
    /**
     * Where one specialization keeps its state.
     *
     * @param name its name among the node's specializations, which overloads do not share
     * @param banned set once it must not be used again, if that can happen
     */
    record Slots(String name, StateBits.Mask active, StateBits.@Nullable Mask banned) {}

    /** Which of the types that cast to {@code target} have arrived at an operand. */
    private record Sources(int operand, TypeMirror target, StateBits.Range bits) {}

    final JavaTypes types;
    final NodeClass node;
    final Conversions conversions;
    final Names names;
    final StateBits state;
    final String dispatch;
    final String specialize;

    private final List<Slots> slots = new ArrayList<>();
    private final List<Sources> sources = new ArrayList<>();
    private final Map<Integer, String> elementFields = new HashMap<>();

    Layout(NodeClass node, JavaTypes types, Members members) {
        this.types = types;
        this.node = node;
        this.conversions = new Conversions(types, node.typeSystem(), node.element());
        this.names = new Names(takenNames(members));
        this.state = new StateBits(names);
        this.dispatch = names.fresh("dispatch");
        this.specialize = names.fresh("specialize");
        for (Operand operand : node.operands()) {
            Operand.Producer producer = operand.producer();
            if (producer != null && producer.element() >= 0 && producer.child().generated()) {
                elementFields.put(operand.index(), names.fresh(operand.name()));
            }
        }
        if (!isStateless()) {
            node.specializations().forEach(this::allocate);
            node.specializations().forEach(this::allocateSources);
        }
    }

    private List<String> takenNames(Members members) {
        TypeElement element = types.element(node.superclass(types)).orElseThrow();
        Stream<Element> inherited = Stream.of(
                        members.fields(element).stream(),
                        members.methods(element).stream(),
                        Members.hierarchy(element).stream().flatMap(owner -> Members.nestedTypes(owner).stream()))
                .flatMap(Function.identity());
        return Stream.of(
                        inherited.map(Members::name),
                        node.shape().children().stream().map(Child::name),
                        node.shape().fields().stream().map(NodeShape.Slot::name))
                .flatMap(Function.identity())
                .toList();
    }

    private void allocate(Specialization specialization) {
        String name = specialization.name();
        if (specialization.pastLimit()) {
            allocate(specialization, slots.get(specialization.index() - 1).name() + "PastLimit");
        } else if (node.specializations().stream()
                        .filter(s -> !s.pastLimit() && s.name().equals(name))
                        .count()
                > 1) {
            allocate(
                    specialization,
                    specialization.operandTypes().stream()
                            .map(conversions::plainName)
                            .collect(Collectors.joining("", name, "")));
        } else {
            allocate(specialization, name);
        }
    }

    private void allocate(Specialization specialization, String name) {
        state.keepTogether(2);
        slots.add(new Slots(name, state.flag(name), node.canBan(specialization) ? state.flag(name + "Banned") : null));
    }

    private void allocateSources(Specialization specialization) {
        TypeSystem system = node.typeSystem();
        for (Operand operand : node.operands()) {
            TypeMirror target = specialization.operandTypes().get(operand.index());
            if (system.possibleSources(operand.type(), target, types).size() > 1
                    && sources(specialization, operand.index()).isEmpty()) {
                String name = operand.name() + conversions.plainName(target) + "Sources";
                int width = system.sources(target, types).size();
                sources.add(new Sources(operand.index(), target, state.range(name, width)));
            }
        }
    }

    /** Whether the node has one specialization that always applies, and so nothing to remember. */
    boolean isStateless() {
        Specialization first = node.specializations().get(0);
        return node.specializations().size() == 1
                && first.isUnconditional()
                && first.caches().isEmpty()
                && node.operands().stream()
                        .allMatch(operand -> types.alwaysIs(
                                operand.type(), first.operandTypes().get(operand.index())));
    }

    Slots slots(Specialization specialization) {
        return slots.get(specialization.index());
    }

    List<StateBits.Mask> active(Stream<Specialization> specializations) {
        return specializations.map(this::slots).map(Slots::active).toList();
    }

    Optional<StateBits.Range> sources(Specialization specialization, int operand) {
        TypeMirror target = specialization.operandTypes().get(operand);
        return sources.stream()
                .filter(found -> found.operand() == operand && types.sameErasure(found.target(), target))
                .map(Sources::bits)
                .findFirst();
    }

    /** The generated field for one element of an array child. */
    String elementField(Operand operand) {
        return Objects.requireNonNull(elementFields.get(operand.index()));
    }

    CodeBlock child(Operand operand) {
        Operand.Producer producer = Objects.requireNonNull(operand.producer());
        if (producer.element() < 0) {
            return CodeBlock.of("this.$L", producer.child().name());
        }
        return producer.child().generated()
                ? CodeBlock.of("this.$L", elementField(operand))
                : CodeBlock.of("this.$L[$L]", producer.child().name(), producer.element());
    }

    List<TypeVariableName> typeVariables() {
        return node.isMessage()
                ? List.of()
                : node.element().getTypeParameters().stream()
                        .map(TypeVariableName::get)
                        .toList();
    }

    /** A generated class that repeats the node's type parameters, as a type. */
    TypeName parameterized(ClassName generated) {
        return typeVariables().isEmpty()
                ? generated
                : ParameterizedTypeName.get(generated, typeVariables().toArray(TypeName[]::new));
    }
}
