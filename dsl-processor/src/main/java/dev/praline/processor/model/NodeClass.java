package dev.praline.processor.model;

import dev.praline.processor.expression.Expression;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.JavaTypes;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * A class with specializations.
 *
 * @param executeMethods those that the generated class implements
 * @param frame a type that includes the frame of every execute method, if any has one
 * @param childInitializers by name, how the children that are not passed to {@code create} are made
 * @param uncachedChildren by name, the children of the uncached node
 * @param childCasts by name, the methods that wrap children
 * @param isMessage whether it answers an exported message. Its class is then no node, and only holds the methods
 */
public record NodeClass(
        NodeShape shape,
        TypeSystem typeSystem,
        List<ExecuteMethod> executeMethods,
        @Nullable TypeMirror frame,
        List<Operand> operands,
        List<Specialization> specializations,
        List<Accessor> accessors,
        Map<String, Expression> childInitializers,
        Map<String, Expression> uncachedChildren,
        Map<String, ExecutableElement> childCasts,
        boolean isMessage) {

    public TypeElement element() {
        return shape.element();
    }

    /** What the generated classes extend. */
    public TypeMirror superclass(JavaTypes types) {
        return isMessage ? types.get(Api.NODE) : element().asType();
    }

    public List<TypeMirror> operandTypes() {
        return operands.stream().map(Operand::type).toList();
    }

    /** Whether the node can come to stop using a specialization for good. */
    public boolean canBan(Specialization specialization) {
        return !specialization.rewriteOn().isEmpty() || isReplaced(specialization);
    }

    /** The uncached node leaves a replaced specialization to its replacer if it is only worth having with caches. */
    public boolean inUncached(Specialization specialization) {
        return specialization.allowedInUncached()
                && specialization.caches().stream().allMatch(cache -> cache.uncached() != null)
                && !(specialization.isInlineCache() && isReplaced(specialization));
    }

    private boolean isReplaced(Specialization specialization) {
        return specializations.stream().anyMatch(other -> other.replaces().contains(specialization.index()));
    }

    public boolean hasSetter(String field) {
        return accessors.stream()
                .anyMatch(accessor -> accessor.isSetter() && accessor.target().equals(field));
    }

    /** Whether operands of these static types can meet the specialization's types. */
    public boolean mayAccept(Specialization specialization, List<TypeMirror> held, JavaTypes types) {
        return IntStream.range(0, held.size())
                .noneMatch(i -> typeSystem
                        .possibleSources(
                                held.get(i), specialization.operandTypes().get(i), types)
                        .isEmpty());
    }

    /** Whether {@code wide} accepts all operands that {@code narrow} does, now and for good. */
    public boolean covers(Specialization wide, Specialization narrow, JavaTypes types) {
        return wide.assumptions().isEmpty()
                && !canBan(wide)
                && !wide.hasWeakCache()
                && wide.guards().stream().allMatch(guard -> implies(narrow, wide, guard, types))
                && operands.stream().allMatch(operand -> coversOperand(wide, narrow, operand, types));
    }

    private boolean coversOperand(Specialization wide, Specialization narrow, Operand operand, JavaTypes types) {
        TypeMirror wideType = wide.operandTypes().get(operand.index());
        return types.alwaysIs(operand.type(), wideType)
                || typeSystem
                        .possibleSources(operand.type(), narrow.operandTypes().get(operand.index()), types)
                        .stream()
                        .allMatch(source -> typeSystem.sources(wideType, types).stream()
                                .anyMatch(accepted -> includes(accepted, source, types)));
    }

    private boolean includes(TypeMirror wide, TypeMirror narrow, JavaTypes types) {
        return types.sameErasure(wide, narrow)
                || (types.alwaysIs(narrow, wide)
                        && typeSystem.check(wide, types).isEmpty()
                        && typeSystem.check(narrow, types).isEmpty());
    }

    /** Whether {@code narrow} has the same guard, over the same operands. */
    private static boolean implies(
            Specialization narrow, Specialization wide, Specialization.Guard guard, JavaTypes types) {
        List<String> variables = guard.expression().variables().toList();
        return narrow.guards().stream()
                        .anyMatch(own -> own.text().equals(guard.text())
                                && own.expression().variables().toList().equals(variables))
                && variables.stream()
                        .allMatch(name -> wide.parameter(name) instanceof Parameter.Value a
                                && narrow.parameter(name) instanceof Parameter.Value b
                                && a.operand() == b.operand()
                                && types.same(a.type(), b.type()));
    }
}
