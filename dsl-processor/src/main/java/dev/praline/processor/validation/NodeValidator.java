package dev.praline.processor.validation;

import com.palantir.javapoet.ClassName;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.mirror.Members;
import dev.praline.processor.mirror.Mistakes;
import dev.praline.processor.model.ExecuteMethod;
import dev.praline.processor.model.GeneratedNames;
import dev.praline.processor.model.NodeClass;
import dev.praline.processor.model.NodeShape;
import dev.praline.processor.model.Operand;
import dev.praline.processor.model.Parameter;
import dev.praline.processor.model.Specialization;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** Checks that a node's specializations agree with each other and with its execute methods. */
public record NodeValidator(JavaTypes types, Members members, Mistakes mistakes) {
    public void check(NodeClass node) {
        for (Specialization specialization : node.specializations()) {
            checkOperands(node, specialization);
            checkResult(node, specialization);
            checkThrown(node, specialization.thrown(), specialization.method());
        }
        for (Operand operand : node.operands()) {
            Operand.Producer producer = operand.producer();
            if (producer != null) {
                checkThrown(
                        node,
                        producer.generic().thrown(),
                        producer.child().location().element());
            }
        }
        checkSharing(node);
        checkFactoryMethods(node);
        if (GeneratedNames.hasUncachedForm(node.element())) {
            checkUncached(node);
        }
    }

    private void checkOperands(NodeClass node, Specialization specialization) {
        if (!node.mayAccept(specialization, node.operandTypes(), types)) {
            mistakes.add(
                    specialization.method(),
                    "This signature fits no execute method: it takes "
                            + JavaTypes.describe(specialization.operandTypes()) + ", but the operands are "
                            + JavaTypes.describe(node.operandTypes()) + ". Change the types, or add an @ImplicitCast.");
            return;
        }
        node.specializations().stream()
                .limit(specialization.index())
                .filter(earlier -> node.covers(earlier, specialization, types))
                .findFirst()
                .ifPresent(earlier -> mistakes.add(
                        specialization.method(),
                        "'" + specialization.name() + "' is unreachable: '" + earlier.name()
                                + "' comes first and accepts all that it does. "
                                + (specialization.isFallback() ? "Remove it" : "Move it up")
                                + ", or narrow '" + earlier.name() + "' with a guard."));
    }

    private void checkResult(NodeClass node, Specialization specialization) {
        TypeMirror result = specialization.result();
        List<TypeMirror> results =
                node.executeMethods().stream().map(ExecuteMethod::result).toList();
        boolean fits = node.executeMethods().stream()
                .anyMatch(method -> JavaTypes.isVoid(method.result())
                        || method.mayReject()
                        || (JavaTypes.isVoid(result)
                                ? !JavaTypes.isPrimitive(method.result())
                                : types.mayBe(result, method.result())));
        if (!fits) {
            mistakes.add(
                    specialization.method(),
                    "This signature fits no execute method: it returns " + JavaTypes.describe(result)
                            + ", but they return " + JavaTypes.describe(results) + ". Change one of the return types.");
        }
    }

    private void checkThrown(NodeClass node, List<TypeMirror> thrown, Element thrower) {
        for (TypeMirror exception : thrown) {
            if (types.is(exception, Api.UNEXPECTED_RESULT)) {
                mistakes.add(thrower, "Nothing here catches UnexpectedResultException. Add it to 'rewriteOn'.");
                continue;
            }
            node.executeMethods().stream()
                    .filter(method -> !types.isSubtypeOfAny(exception, method.thrown()))
                    .findFirst()
                    .ifPresent(method -> mistakes.add(
                            thrower,
                            JavaTypes.describe(exception) + " can be thrown here, but '" + method.name()
                                    + "' does not declare it. Declare it there, catch it, or add it to 'rewriteOn'."));
        }
    }

    private void checkSharing(NodeClass node) {
        Map<String, Parameter.Cached> firstOfGroup = new HashMap<>();
        for (Specialization specialization : node.specializations()) {
            Set<String> groups = new HashSet<>();
            for (Parameter.Cached cache : specialization.caches()) {
                String group = cache.group();
                if (group == null) {
                    continue;
                }
                Parameter.Cached first = firstOfGroup.computeIfAbsent(group, unused -> cache);
                Element parameter = cache.source().location().element();
                if (!groups.add(group)) {
                    mistakes.add(parameter, "This method already takes the shared value '" + group + "'. Remove one.");
                } else if (!types.same(first.type(), cache.type())
                        || first.holding() != cache.holding()
                        || first.dimensions() != cache.dimensions()
                        || !first.source().value().equals(cache.source().value())) {
                    mistakes.add(
                            parameter,
                            "The shared value '" + group + "' was first declared as " + JavaTypes.describe(first.type())
                                    + " with \"" + first.source().value()
                                    + "\". Declare it the same way here, or use another group.");
                }
            }
        }
    }

    /** The generated static methods hide the node's own of the same signature, which Java allows only for some. */
    private void checkFactoryMethods(NodeClass node) {
        for (ExecutableElement method : members.methods(node.element())) {
            List<TypeMirror> parameters = method.getParameters().stream()
                    .map(parameter -> types.erasure(parameter.asType()))
                    .toList();
            boolean hidden =
                    switch (Members.name(method)) {
                        case "create" ->
                            node.shape().constructors().stream()
                                    .map(constructor -> node.shape().createParameters(constructor).stream()
                                            .map(slot -> types.erasure(slot.type()))
                                            .toList())
                                    .anyMatch(generated -> types.same(generated, parameters));
                        case "getUncached" -> parameters.isEmpty() && GeneratedNames.hasUncachedForm(node.element());
                        default -> false;
                    };
            if (hidden
                    && types.isVisibleToSubclass(method, node.element())
                    && !GeneratedNames.hasFactory(node.element())
                    && (!Members.isStatic(method)
                            || Members.isFinal(method)
                            || !types.alwaysIs(node.element().asType(), method.getReturnType()))) {
                mistakes.add(
                        method,
                        "This method clashes with the generated '" + Members.name(method)
                                + "'. Rename it, or make it static, not final, and return the node.");
            }
        }
    }

    private void checkUncached(NodeClass node) {
        TypeElement element = node.element();
        if (node.shape().constructors().stream()
                .noneMatch(constructor -> constructor.parameters().isEmpty()
                        && constructor.thrown().stream().noneMatch(types::isChecked))) {
            mistakes.add(element, "The uncached node needs a constructor with no parameters. Add one.");
        }
        Stream<String> declared = members.fields(element).stream()
                .filter(field -> !Members.isStatic(field))
                .filter(field ->
                        !ClassName.get((TypeElement) Members.owner(field)).equals(Api.NODE))
                .map(Members::name);
        Stream.concat(declared, node.shape().fields().stream().map(NodeShape.Slot::name))
                .findFirst()
                .ifPresent(field -> mistakes.add(
                        element,
                        "All callers share the uncached node, so it cannot have the field '" + field
                                + "'. Pass the value as an operand, or remove @GenerateUncached."));
    }
}
