package dev.praline.processor.reader;

import dev.praline.processor.expression.Expression;
import dev.praline.processor.expression.Expressions;
import dev.praline.processor.expression.Scope;
import dev.praline.processor.mirror.Annotation;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.mirror.Members;
import dev.praline.processor.mirror.Mistake;
import dev.praline.processor.mirror.Mistakes;
import dev.praline.processor.mirror.Text;
import dev.praline.processor.model.Accessor;
import dev.praline.processor.model.Child;
import dev.praline.processor.model.ExecuteMethod;
import dev.praline.processor.model.GeneratedNames;
import dev.praline.processor.model.NodeClass;
import dev.praline.processor.model.NodeShape;
import dev.praline.processor.model.Operand;
import dev.praline.processor.model.Specialization;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads a class with specializations. */
public final class NodeReader {
    private final JavaTypes types;
    private final Members members;
    private final Expressions expressions;

    public NodeReader(JavaTypes types, Members members, GeneratedNames names) {
        this.types = types;
        this.members = members;
        this.expressions = new Expressions(types, members, new Foresight(types, names));
    }

    /** Returns the model, or else adds to the mistakes. */
    public Optional<NodeClass> read(TypeElement element, Mistakes mistakes) {
        int before = mistakes.count();
        return mistakes.attempt(() -> readParts(element, mistakes)).filter(node -> mistakes.count() == before);
    }

    private NodeClass readParts(TypeElement element, Mistakes mistakes) {
        NodeShape shape = ShapeReader.read(element, types);
        SpecializationOrder order = new SpecializationOrder(element, members);
        List<VariableElement> widest = order.methods().stream()
                .map(method -> ParameterReader.plainParameters(method, types))
                .max(Comparator.comparingInt(List::size))
                .orElseThrow();
        List<ExecuteMethod> candidates = Signatures.executeMethods(element.asType(), types, members).stream()
                .filter(method -> !Members.isFinal(method.element()))
                .toList();
        int count = OperandReader.count(shape, candidates, widest.size());
        List<ExecuteMethod> executeMethods = implemented(shape, candidates, count, order);
        List<TypeMirror> frames = executeMethods.stream()
                .flatMap(method -> Stream.ofNullable(method.frame()))
                .toList();
        TypeMirror frame = frames.isEmpty() ? null : types.widest(frames);
        if (frame != null && !types.is(frame, Api.FRAME)) {
            frame = types.get(Api.FRAME);
        }
        List<String> operandNames = IntStream.range(widest.size() - count, widest.size())
                .mapToObj(i -> i < 0 ? "node" : Members.name(widest.get(i)))
                .toList();
        List<Operand> operands = new OperandReader(types, members, shape, frame).read(operandNames, executeMethods);

        AccessorReader accessorReader = new AccessorReader(types, members, shape);
        List<Accessor> accessors = accessorReader.accessors();
        Scope scope = scope(shape, accessors);
        List<Specialization> specializations =
                new SpecializationReader(types, expressions, scope, frame, operands, order, false).readAll(mistakes);
        return new NodeClass(
                shape,
                new TypeSystemReader(types, members).referencedBy(element),
                executeMethods,
                frame,
                operands,
                specializations,
                accessors,
                childExpressions(shape, scope, Child::initializer),
                GeneratedNames.hasUncachedForm(element) ? childExpressions(shape, scope, Child::uncached) : Map.of(),
                accessorReader.childCasts(),
                false);
    }

    /** The abstract execute methods, and those with a body that the specializations can stand in for. */
    private List<ExecuteMethod> implemented(
            NodeShape shape, List<ExecuteMethod> candidates, int count, SpecializationOrder order) {
        TypeElement node = shape.element();
        boolean hasArray = shape.children().stream().anyMatch(Child::isArray);
        List<ExecuteMethod> implemented = new ArrayList<>();
        for (ExecuteMethod method : candidates) {
            int passed = method.passed(count).size();
            boolean fits = types.isVisibleToSubclass(method.element(), node)
                    && (passed == count
                            || (passed < count && (hasArray || shape.children().size() == count)));
            if (method.isAbstract() && !fits) {
                throw Mistake.at(
                        Members.owner(method.element()).equals(node) ? method.element() : node,
                        "The generated node cannot implement '" + method.name() + "'. It must be visible to "
                                + Members.name(node) + ", and take each of the " + count
                                + " operands that no child supplies.");
            }
            if (method.isAbstract() || (fits && (method.mayReject() || returnsAllResults(method, node, order)))) {
                method.values().forEach(type -> Signatures.usable(type, method.element(), node, types));
                Signatures.usable(method.result(), method.element(), node, types);
                implemented.add(method);
            }
        }
        if (implemented.isEmpty()) {
            throw Mistake.at(
                    node,
                    "This node has no execute method to implement. Declare an abstract method whose name starts"
                            + " with 'execute'.");
        }
        return implemented;
    }

    private boolean returnsAllResults(ExecuteMethod method, TypeElement node, SpecializationOrder order) {
        return JavaTypes.isVoid(method.result())
                || types.same(method.result(), types.object())
                || order.methods().stream()
                        .map(specialization ->
                                types.signature(node.asType(), specialization).getReturnType())
                        .allMatch(result -> types.alwaysIs(result, method.result()));
    }

    private Scope scope(NodeShape shape, List<Accessor> accessors) {
        Expression self = new Expression.This(shape.element().asType());
        Map<String, Expression> variables = new LinkedHashMap<>(Map.of("this", self, "$node", self));
        List<Expression.Field> fields = new ArrayList<>();
        shape.children().stream()
                .filter(child -> child.generated() && !child.isArray())
                .forEach(child -> fields.add(new Expression.Field(self, child.name(), child.type(), false)));
        for (NodeShape.Slot field : shape.fields()) {
            boolean isFinal = accessors.stream()
                    .noneMatch(
                            accessor -> accessor.isSetter() && accessor.target().equals(field.name()));
            fields.add(new Expression.Field(self, field.name(), field.type(), isFinal));
        }
        for (Expression.Field field : fields) {
            variables.put(field.name(), field);
            variables.put("this." + field.name(), field);
        }
        return new Scope(shape.element(), self, variables, null, imports(shape.element(), types), List.of());
    }

    /** What a class and its superclasses import statically, nearest first. */
    static List<TypeElement> imports(TypeElement type, JavaTypes types) {
        List<TypeElement> imports = new ArrayList<>();
        for (TypeElement owner : Members.hierarchy(type)) {
            Annotation.find(owner, Api.IMPORT_STATIC)
                    .ifPresent(annotation -> imports.addAll(0, imported(annotation, types)));
        }
        return imports;
    }

    private static List<TypeElement> imported(Annotation annotation, JavaTypes types) {
        return annotation.types("value").stream()
                .map(type -> types.element(type)
                        .orElseThrow(() -> annotation
                                .location("value")
                                .mistake(JavaTypes.describe(type) + " has no static members. Import a class.")))
                .toList();
    }

    private Map<String, Expression> childExpressions(
            NodeShape shape, Scope scope, Function<Child, @Nullable Text> source) {
        // These run while the node is constructed, before its generated fields have values.
        Scope bare = new Scope(scope.node(), scope.self(), Map.of(), null, scope.imports(), List.of());
        Map<String, Expression> resolved = new HashMap<>();
        for (Child child : shape.children()) {
            Text text = source.apply(child);
            if (text != null) {
                Expression made = expressions.resolve(text, bare.initializing(child.type()), "The child", child.type());
                if (made.thrownTypes().anyMatch(types::isChecked)) {
                    throw text.mistake("Creating a child must not throw a checked exception. Catch it in a method.");
                }
                resolved.put(child.name(), made);
            }
        }
        return resolved;
    }
}
