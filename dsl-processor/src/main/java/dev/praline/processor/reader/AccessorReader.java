package dev.praline.processor.reader;

import dev.praline.processor.mirror.Annotation;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.mirror.Members;
import dev.praline.processor.mirror.Mistake;
import dev.praline.processor.mirror.Spelling;
import dev.praline.processor.mirror.Text;
import dev.praline.processor.model.Accessor;
import dev.praline.processor.model.Child;
import dev.praline.processor.model.NodeShape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;

/** Matches a node's abstract methods and {@code @CreateCast} methods with its children and fields. */
record AccessorReader(JavaTypes types, Members members, NodeShape shape) {
    /** Every abstract method that is not an execute method must be an accessor. */
    List<Accessor> accessors() {
        return members.methods(shape.element()).stream()
                .filter(method ->
                        Members.isAbstract(method) && !Members.name(method).startsWith("execute"))
                .map(this::accessor)
                .toList();
    }

    Map<String, ExecutableElement> childCasts() {
        Map<String, ExecutableElement> casts = new HashMap<>();
        for (ExecutableElement method : members.methods(shape.element())) {
            Annotation.find(method, Api.CREATE_CAST).stream()
                    .flatMap(annotation -> annotation.texts("value").stream())
                    .forEach(name -> casts.put(castChild(method, name).name(), method));
        }
        return casts;
    }

    private Child castChild(ExecutableElement method, Text name) {
        List<Child> children =
                shape.children().stream().filter(Child::generated).toList();
        List<String> names = children.stream().map(Child::name).toList();
        if (!names.contains(name.value())) {
            throw name.mistake("There is no @NodeChild '" + name.value() + "'. "
                    + Spelling.suggest(name.value(), names, "Name one of " + names + "."));
        }
        Child child = children.get(names.indexOf(name.value()));
        ExecutableType signature = types.signature(shape.element().asType(), method);
        if (!types.isVisibleToSubclass(method, shape.element())
                || !takes(signature, child.type())
                || !types.isAssignable(signature.getReturnType(), child.type())
                || signature.getThrownTypes().stream().anyMatch(types::isChecked)) {
            throw Mistake.at(
                    method,
                    "This method must take and return " + JavaTypes.describe(child.type())
                            + ", must not be private, and must throw no checked exception.");
        }
        return child;
    }

    private Accessor accessor(ExecutableElement method) {
        ExecutableType signature = types.signature(shape.element().asType(), method);
        String name = Members.name(method);
        List<NodeShape.Slot> slots = new ArrayList<>(shape.fields());
        shape.children().stream()
                .filter(Child::generated)
                .forEach(child -> slots.add(new NodeShape.Slot(child.name(), child.type())));
        List<String> known = new ArrayList<>();
        for (NodeShape.Slot slot : slots) {
            String property = Spelling.capitalize(slot.name());
            known.add("get" + property);
            boolean getter = name.equals("get" + property) || name.equals("is" + property);
            boolean setter = name.equals("set" + property) && shape.fields().contains(slot);
            if (getter || setter) {
                if (!types.isVisibleToSubclass(method, shape.element()) || !fits(signature, slot.type(), setter)) {
                    throw Mistake.at(
                            method,
                            "'" + slot.name() + "' is of type " + JavaTypes.describe(slot.type())
                                    + ". Make this method " + (setter ? "take that and return void" : "return that")
                                    + ", and visible to the generated node.");
                }
                return new Accessor(method, slot.name(), setter);
            }
        }
        throw Mistake.at(
                Members.owner(method).equals(shape.element()) ? method : shape.element(),
                "The generated node cannot implement the abstract method '" + name + "'. "
                        + Spelling.suggest(name, known, "Implement it, or declare the child or field that it gets."));
    }

    private boolean fits(ExecutableType signature, TypeMirror type, boolean setter) {
        return setter
                ? takes(signature, type)
                        && types.isAssignable(signature.getParameterTypes().get(0), type)
                        && JavaTypes.isVoid(signature.getReturnType())
                : signature.getParameterTypes().isEmpty() && types.isAssignable(type, signature.getReturnType());
    }

    private boolean takes(ExecutableType signature, TypeMirror type) {
        return signature.getParameterTypes().size() == 1
                && types.isAssignable(type, signature.getParameterTypes().get(0));
    }
}
