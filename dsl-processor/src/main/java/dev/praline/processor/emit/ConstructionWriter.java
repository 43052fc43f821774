package dev.praline.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.praline.processor.expression.Expression;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.Members;
import dev.praline.processor.model.Accessor;
import dev.praline.processor.model.Child;
import dev.praline.processor.model.NodeShape;
import dev.praline.processor.model.Operand;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.ExecutableType;

/** Writes a node's children and fields, their accessors, its constructors and its {@code create} methods. */
record ConstructionWriter(Layout layout, Paths paths) {
    void declareFields(TypeSpec.Builder type, boolean uncached) {
        for (Child child : generatedChildren()) {
            List<String> names = child.isArray()
                    ? elements(child).stream().map(layout::elementField).toList()
                    : List.of(child.name());
            for (String name : names) {
                FieldSpec.Builder field = FieldSpec.builder(TypeName.get(child.nodeType()), name, Modifier.PRIVATE);
                type.addField((uncached ? field.addModifiers(Modifier.FINAL) : field.addAnnotation(Api.CHILD)).build());
            }
        }
        for (NodeShape.Slot slot : layout.node.shape().fields()) {
            FieldSpec.Builder field = FieldSpec.builder(TypeName.get(slot.type()), slot.name(), Modifier.PRIVATE);
            type.addField((layout.node.hasSetter(slot.name()) ? field : field.addModifiers(Modifier.FINAL)).build());
        }
    }

    MethodSpec constructor(NodeShape.Constructor inherited) {
        MethodSpec.Builder method = MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE);
        Body body = paths.body();
        Deque<CodeBlock> arguments = new ArrayDeque<>(takeParameters(method, body, inherited));
        List<CodeBlock> forSuper = new ArrayList<>();
        inherited.parameters().forEach(unused -> forSuper.add(arguments.remove()));
        if (!forSuper.isEmpty()) {
            body.statement("super($L)", Value.commas(forSuper.stream()));
        }
        for (Child child : generatedChildren()) {
            Expression initializer = layout.node.childInitializers().get(child.name());
            CodeBlock value = initializer == null ? arguments.remove() : ExpressionWriter.CLOSED.write(initializer);
            ExecutableElement cast = layout.node.childCasts().get(child.name());
            assign(body, child, cast == null ? value : CodeBlock.of("$L($L)", Members.name(cast), value));
        }
        layout.node.shape().fields().forEach(field -> body.statement("this.$L = $L", field.name(), arguments.remove()));
        return method.addCode(body.build()).build();
    }

    MethodSpec uncachedConstructor() {
        Body body = paths.body();
        for (Child child : generatedChildren()) {
            Expression uncached = layout.node.uncachedChildren().get(child.name());
            assign(body, child, uncached == null ? CodeBlock.of("null") : ExpressionWriter.CLOSED.write(uncached));
        }
        return MethodSpec.constructorBuilder()
                .addModifiers(Modifier.PRIVATE)
                .addCode(body.build())
                .build();
    }

    MethodSpec create(NodeShape.Constructor inherited, ClassName generated) {
        MethodSpec.Builder method = staticMethod("create");
        List<CodeBlock> arguments = takeParameters(method, paths.body(), inherited);
        return method.addStatement(
                        "return new $T($L)", layout.parameterized(generated), Value.commas(arguments.stream()))
                .build();
    }

    /** A public static method that returns the node. */
    MethodSpec.Builder staticMethod(String name) {
        return MethodSpec.methodBuilder(name)
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .addTypeVariables(layout.typeVariables())
                .returns(TypeName.get(layout.node.element().asType()));
    }

    void declareAccessors(TypeSpec.Builder type) {
        for (Accessor accessor : layout.node.accessors()) {
            ExecutableType signature =
                    layout.types.signature(layout.node.element().asType(), accessor.method());
            MethodSpec.Builder method = Paths.overriding(accessor.method(), signature.getReturnType());
            if (accessor.isSetter()) {
                method.addParameter(TypeName.get(signature.getParameterTypes().get(0)), accessor.target())
                        .addStatement("this.$1L = $1L", accessor.target());
            } else {
                method.addStatement("return $L", read(accessor.target()));
            }
            type.addMethod(method.build());
        }
    }

    private CodeBlock read(String target) {
        return generatedChildren().stream()
                .filter(child -> child.isArray() && child.name().equals(target))
                .findFirst()
                .map(array -> CodeBlock.of(
                        "new $T {$L}",
                        array.type(),
                        Value.commas(elements(array).stream().map(layout::child))))
                .orElse(CodeBlock.of("this.$L", target));
    }

    /** The elements of an array child get a field each, which saves a load and a bounds check on every run. */
    private void assign(Body body, Child child, CodeBlock value) {
        if (!child.isArray()) {
            body.statement("this.$L = $L", child.name(), value);
            return;
        }
        CodeBlock array =
                body.declare(child.type(), child.name() + "Array", value).code();
        List<Operand> elements = elements(child);
        for (int i = 0; i < elements.size(); i++) {
            body.statement(
                    "$1L = $2L != null && $2L.length > $3L ? $2L[$3L] : null", layout.child(elements.get(i)), array, i);
        }
    }

    private List<CodeBlock> takeParameters(MethodSpec.Builder method, Body body, NodeShape.Constructor inherited) {
        inherited.thrown().forEach(type -> method.addException(TypeName.get(type)));
        List<CodeBlock> arguments = new ArrayList<>();
        for (NodeShape.Slot slot : layout.node.shape().createParameters(inherited)) {
            arguments.add(
                    Paths.parameter(method, body, slot.type(), slot.name()).code());
        }
        return arguments;
    }

    private List<Child> generatedChildren() {
        return layout.node.shape().children().stream().filter(Child::generated).toList();
    }

    private List<Operand> elements(Child array) {
        return layout.node.operands().stream()
                .filter(operand -> operand.producer() != null
                        && operand.producer().child().name().equals(array.name()))
                .toList();
    }
}
