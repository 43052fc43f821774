package dev.praline.processor.model;

import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** What a node is made from, which is all that other nodes need to know to create it. */
public record NodeShape(TypeElement element, List<Child> children, List<Slot> fields, List<Constructor> constructors) {
    /** A field or parameter. */
    public record Slot(String name, TypeMirror type) {}

    public record Constructor(List<Slot> parameters, List<TypeMirror> thrown, ExecutableElement element) {}

    /** The parameters of {@code create}: the constructor's, then children, then fields. */
    public List<Slot> createParameters(Constructor constructor) {
        List<Slot> all = new ArrayList<>(constructor.parameters());
        children.stream()
                .filter(Child::isCreateParameter)
                .forEach(child -> all.add(new Slot(child.name(), child.type())));
        all.addAll(fields);
        return all;
    }
}
