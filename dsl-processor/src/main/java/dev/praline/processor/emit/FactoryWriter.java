package dev.praline.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.model.GeneratedNames;
import dev.praline.processor.model.NodeClass;
import dev.praline.processor.model.NodeShape;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeMirror;

/** Makes a class the {@code NodeFactory} of a node. */
record FactoryWriter(JavaTypes types, NodeClass node) {
    private static final TypeName ANY_CLASS =
            ParameterizedTypeName.get(ClassName.get(Class.class), WildcardTypeName.subtypeOf(Object.class));

    static TypeName listOf(TypeName element) {
        return ParameterizedTypeName.get(ClassName.get(List.class), element);
    }

    void declare(TypeSpec.Builder type, ClassName name) {
        ClassName nodeName = ClassName.get(node.element());
        TypeName factory = ParameterizedTypeName.get(Api.NODE_FACTORY, nodeName);
        TypeName nodeClass =
                ParameterizedTypeName.get(ClassName.get(Class.class), WildcardTypeName.subtypeOf(Api.NODE));
        Stream<CodeBlock> signatures =
                node.shape().constructors().stream().map(constructor -> classes(parameterTypes(constructor).stream()));
        Stream<TypeMirror> children = node.operands().stream()
                .flatMap(operand -> Stream.ofNullable(operand.producer()))
                .map(producer -> producer.child().nodeType());
        type.addSuperinterface(factory)
                .addField(FieldSpec.builder(name, "INSTANCE", Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                        .initializer("new $T()", name)
                        .build())
                .addMethod(MethodSpec.methodBuilder("getInstance")
                        .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                        .returns(factory)
                        .addStatement("return INSTANCE")
                        .build())
                .addMethod(createNode(nodeName))
                .addMethod(getter(
                        "getNodeClass",
                        ParameterizedTypeName.get(ClassName.get(Class.class), nodeName),
                        CodeBlock.of("$T.class", nodeName)))
                .addMethod(getter(
                        "getNodeSignatures",
                        listOf(listOf(ANY_CLASS)),
                        CodeBlock.of("$T.of($L)", List.class, Value.commas(signatures))))
                .addMethod(getter("getExecutionSignature", listOf(nodeClass), classes(children)));
        if (GeneratedNames.hasUncachedForm(node.element())) {
            type.addMethod(getter("getUncachedInstance", nodeName, CodeBlock.of("getUncached()")));
        }
    }

    private MethodSpec createNode(ClassName nodeName) {
        Body body = new Body(new Names(List.of("arguments")));
        for (NodeShape.Constructor constructor : node.shape().constructors()) {
            List<TypeMirror> parameters = parameterTypes(constructor);
            int depth = body.depth();
            body.require("arguments.length == $L", parameters.size());
            List<CodeBlock> arguments = new ArrayList<>();
            for (TypeMirror type : parameters) {
                body.require(
                        JavaTypes.isPrimitive(type)
                                ? "arguments[$1L] instanceof $2T"
                                : "(arguments[$1L] == null || arguments[$1L] instanceof $2T)",
                        arguments.size(),
                        types.boxed(type));
                arguments.add(CodeBlock.of("($T) arguments[$L]", type, arguments.size()));
            }
            create(body, Value.commas(arguments.stream()), constructor.thrown());
            body.closeTo(depth);
        }
        body.exit("throw $T.wrongArguments(this, arguments)", Api.SUPPORT);
        return MethodSpec.methodBuilder("createNode")
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PUBLIC)
                .returns(nodeName)
                .addParameter(Object[].class, "arguments")
                .varargs()
                .addCode(body.build())
                .build();
    }

    private void create(Body body, CodeBlock arguments, List<TypeMirror> thrown) {
        if (thrown.stream().noneMatch(types::isChecked)) {
            body.exit("return create($L)", arguments);
            return;
        }
        body.open("try");
        body.exit("return create($L)", arguments);
        body.exit("throw $L", body.catching(CodeBlock.of("$T | $T", RuntimeException.class, Error.class)));
        body.exit("throw new $T($L)", IllegalStateException.class, body.catching(CodeBlock.of("$T", Throwable.class)));
        body.closeExiting();
    }

    private List<TypeMirror> parameterTypes(NodeShape.Constructor constructor) {
        return node.shape().createParameters(constructor).stream()
                .map(slot -> types.erasure(slot.type()))
                .toList();
    }

    private CodeBlock classes(Stream<TypeMirror> named) {
        return CodeBlock.of(
                "$T.of($L)",
                List.class,
                Value.commas(named.map(type -> CodeBlock.of("$T.class", types.erasure(type)))));
    }

    private static MethodSpec getter(String name, TypeName result, CodeBlock value) {
        return MethodSpec.methodBuilder(name)
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PUBLIC)
                .returns(result)
                .addStatement("return $L", value)
                .build();
    }
}
