package dev.praline.processor.reader;

import dev.praline.processor.mirror.Annotation;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.mirror.Location;
import dev.praline.processor.mirror.Members;
import dev.praline.processor.mirror.Mistake;
import dev.praline.processor.mirror.Text;
import dev.praline.processor.model.Child;
import dev.praline.processor.model.NodeShape;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads a node's constructors, children and fields. */
final class ShapeReader {
    private final JavaTypes types;
    private final TypeElement node;
    private final Map<String, Child> children = new LinkedHashMap<>();
    private final List<NodeShape.Slot> fields = new ArrayList<>();

    private ShapeReader(JavaTypes types, TypeElement node) {
        this.types = types;
        this.node = node;
    }

    static NodeShape read(TypeElement node, JavaTypes types) {
        ShapeReader reader = new ShapeReader(types, node);
        reader.checkExtensible();
        for (TypeElement owner : Members.hierarchy(node)) {
            reader.readDeclarations(owner);
        }
        return new NodeShape(node, List.copyOf(reader.children.values()), reader.fields, reader.constructors());
    }

    private void checkExtensible() {
        Members.hierarchy(node).forEach(owner -> JavaTypes.resolved(owner.getSuperclass(), node));
        node.getInterfaces().forEach(implemented -> JavaTypes.resolved(implemented, node));
        if (!types.is(node.asType(), Api.NODE)) {
            throw Mistake.at(node, "A class with specializations must be a node. Make it extend Node.");
        }
        if (Members.isFinal(node) || node.getModifiers().contains(Modifier.SEALED)) {
            throw Mistake.at(node, "The generated node must extend this class. Make it abstract, not final or sealed.");
        }
        if (!types.isNameable(node.asType(), node)) {
            throw Mistake.at(
                    node, "The generated node cannot reach this class. Remove 'private' from it and those around it.");
        }
        if (node.getNestingKind() != NestingKind.TOP_LEVEL && !Members.isStatic(node)) {
            throw Mistake.at(node, "The generated node cannot extend an inner class. Make it static.");
        }
    }

    private void readDeclarations(TypeElement owner) {
        Set<String> declaredHere = new HashSet<>();
        for (Annotation annotation : Annotation.findRepeated(owner, Api.NODE_CHILD, Api.NODE_CHILDREN)) {
            Child child = generatedChild(owner, annotation);
            checkName(child.name(), annotation.location("value"), !declaredHere.add(child.name()));
            add(child);
        }
        for (VariableElement field : ElementFilter.fieldsIn(owner.getEnclosedElements())) {
            Annotation.find(field, Api.EXECUTED).ifPresent(annotation -> add(executedChild(field, annotation)));
        }
        for (Annotation annotation : Annotation.findRepeated(owner, Api.NODE_FIELD, Api.NODE_FIELDS)) {
            String name = annotation.text("name").value();
            checkName(name, annotation.location("name"), children.containsKey(name));
            TypeMirror type = annotation.type("type");
            if (JavaTypes.isVoid(type) || !types.isNameable(type, node)) {
                throw annotation.location("type").mistake("Give this field a type that is neither void nor private.");
            }
            fields.add(new NodeShape.Slot(name, type));
        }
    }

    private Child generatedChild(TypeElement owner, Annotation annotation) {
        TypeMirror type = annotation.type("type");
        return new Child(
                annotation.optionalText("value").map(Text::value).orElse("child" + children.size()),
                types.same(type, types.get(Api.NODE)) ? types.erasure(owner.getSuperclass()) : type,
                true,
                annotation.texts("executeWith"),
                expression(annotation, "implicitCreate", "implicit", "create()"),
                expression(annotation, "uncached", "allowUncached", "getUncached()"),
                annotation.location());
    }

    private static @Nullable Text expression(Annotation annotation, String name, String flag, String byDefault) {
        return annotation
                .optionalText(name)
                .orElse(annotation.flag(flag) ? new Text(byDefault, annotation.location(flag)) : null);
    }

    private Child executedChild(VariableElement field, Annotation annotation) {
        if (!types.isVisibleToSubclass(field, node)
                || !(Annotation.isPresent(field, Api.CHILD) || Annotation.isPresent(field, Api.CHILDREN))) {
            throw Mistake.at(field, "An @Executed field must be a @Child or @Children field that is not private.");
        }
        TypeMirror type = JavaTypes.resolved(types.memberType(node.asType(), field), field);
        return new Child(Members.name(field), type, false, annotation.texts("with"), null, null, Location.of(field));
    }

    private void add(Child child) {
        if (!types.is(child.nodeType(), Api.NODE) || !types.isNameable(child.type(), node)) {
            throw child.location()
                    .mistake("The child '" + child.name() + "' is of type " + JavaTypes.describe(child.type())
                            + ". Give it a node class that is not private.");
        }
        children.put(child.name(), child);
    }

    private void checkName(String name, Location location, boolean taken) {
        if (!SourceVersion.isIdentifier(name) || SourceVersion.isKeyword(name)) {
            throw location.mistake("'" + name + "' cannot name a field. Use a Java identifier.");
        }
        if (taken || fields.stream().anyMatch(field -> field.name().equals(name))) {
            throw location.mistake("The node already has a child or field named '" + name + "'. Rename one of them.");
        }
    }

    private List<NodeShape.Constructor> constructors() {
        List<NodeShape.Constructor> constructors = ElementFilter.constructorsIn(node.getEnclosedElements()).stream()
                .filter(constructor -> !Members.isPrivate(constructor))
                .map(this::constructor)
                .toList();
        if (constructors.isEmpty()) {
            throw Mistake.at(node, "The generated node cannot call a private constructor. Remove 'private' from one.");
        }
        return constructors;
    }

    private NodeShape.Constructor constructor(ExecutableElement constructor) {
        ExecutableType signature = types.signature(node.asType(), constructor);
        List<NodeShape.Slot> parameters = new ArrayList<>();
        for (VariableElement parameter : constructor.getParameters()) {
            TypeMirror type = signature.getParameterTypes().get(parameters.size());
            parameters.add(
                    new NodeShape.Slot(Members.name(parameter), Signatures.usable(type, parameter, node, types)));
        }
        return new NodeShape.Constructor(parameters, List.copyOf(signature.getThrownTypes()), constructor);
    }
}
