package dev.praline.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.mirror.Members;
import dev.praline.processor.mirror.Spelling;
import dev.praline.processor.model.Exports;
import dev.praline.processor.model.GeneratedNames;
import dev.praline.processor.model.NodeClass;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/**
 * Writes the library for the receivers of one class. It extends that of the superclass, which can reach that class's
 * package-private answers. A message with state has a node, which a site makes when it first sends that message.
 */
final class ExportWriter {
    private final JavaTypes types;
    private final Members members;
    private final Exports exports;
    private final ClassName name;
    private final ClassName receiver;
    private final TypeSpec.Builder type;

    ExportWriter(JavaTypes types, Members members, Exports exports) {
        this.types = types;
        this.members = members;
        this.exports = exports;
        this.name = GeneratedNames.exports(exports.receiver());
        this.receiver = ClassName.get(exports.receiver());
        this.type = TypeSpec.classBuilder(name);
    }

    /** The call of a method that answers a message. The first argument is the receiver. */
    static CodeBlock call(TypeElement holder, ExecutableElement method, List<CodeBlock> arguments) {
        return Members.isStatic(method)
                ? CodeBlock.of(
                        "$T.$L($L)", ClassName.get(holder), Members.name(method), Value.commas(arguments.stream()))
                : CodeBlock.of(
                        "$L.$L($L)",
                        arguments.get(0),
                        Members.name(method),
                        Value.commas(arguments.stream().skip(1)));
    }

    TypeSpec.Builder write() {
        boolean isFinal = Members.isFinal(exports.receiver());
        TypeElement parent = exports.parent();
        List<ParameterSpec> site = List.of(
                ParameterSpec.builder(
                                ParameterizedTypeName.get(
                                        ClassName.get(Class.class), WildcardTypeName.subtypeOf(Object.class)),
                                "receiverClass")
                        .build(),
                ParameterSpec.builder(boolean.class, "cached").build());
        type.addModifiers(isFinal ? Modifier.FINAL : Modifier.PUBLIC)
                .superclass(parent == null ? Api.INTEROP_EXPORTS : GeneratedNames.exports(parent))
                .addStaticBlock(CodeBlock.of("register(new $T($T.class, false));\n", name, receiver))
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(isFinal ? Modifier.PRIVATE : Modifier.PROTECTED)
                        .addParameters(site)
                        .addStatement("super(receiverClass, cached)")
                        .build())
                .addMethod(MethodSpec.methodBuilder("create")
                        .addAnnotation(Override.class)
                        .addModifiers(Modifier.PROTECTED)
                        .returns(Api.INTEROP_EXPORTS)
                        .addParameters(site)
                        .addStatement("return new $T(receiverClass, cached)", name)
                        .build());
        exports.exports().forEach(export -> type.addMethod(answer(export)));
        // With the exact class, compiled code knows which override to inline.
        CodeBlock value = isFinal
                ? CodeBlock.of("receiver")
                : CodeBlock.of("$T.castExact(receiver, receiverClass())", Api.DIRECTIVES);
        return type.addMethod(MethodSpec.methodBuilder("cast")
                .addModifiers(Modifier.PRIVATE)
                .returns(receiver)
                .addParameter(Object.class, "receiver")
                .addStatement("return ($T) $L", receiver, value)
                .build());
    }

    private MethodSpec answer(Exports.Export export) {
        ExecutableElement message = export.message();
        MethodSpec.Builder method =
                Paths.overriding(message, message.getReturnType()).varargs(message.isVarArgs());
        message.getThrownTypes().forEach(thrown -> method.addException(TypeName.get(thrown)));
        Body body = new Body(new Names(List.of()));
        List<CodeBlock> arguments = new ArrayList<>();
        for (VariableElement parameter : message.getParameters()) {
            arguments.add(Paths.parameter(
                            method,
                            body,
                            parameter.asType(),
                            export.parameters().get(arguments.size()))
                    .code());
        }
        arguments.set(0, CodeBlock.of("cast($L)", arguments.get(0)));
        String answer = JavaTypes.isVoid(message.getReturnType()) ? "$L" : "return $L";
        NodeClass node = export.node();
        if (node == null) {
            body.statement(answer, call(exports.receiver(), (ExecutableElement) export.member(), arguments));
        } else {
            CodeBlock call = CodeBlock.of("$L($L)", Members.name(message), Value.commas(arguments.stream()));
            String field = Members.name(message) + "Node";
            CodeBlock uncached = declareNode(node, field);
            body.open("if (isAdoptable())");
            body.statement(answer, CodeBlock.of("$L().$L", field, call));
            body.next("else");
            body.statement(answer, CodeBlock.of("$L.$L", uncached, call));
            body.close();
        }
        return method.addCode(body.build()).build();
    }

    /** Declares a message's node, with its field and a getter of the same name. Returns the uncached node. */
    private CodeBlock declareNode(NodeClass node, String field) {
        ClassName nodeName = name.nestedClass(Spelling.capitalize(field));
        TypeSpec.Builder nested =
                TypeSpec.classBuilder(nodeName).addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL);
        Layout layout = new Layout(node, types, members);
        Paths paths = new Paths(layout);
        ConstructionWriter construction = new ConstructionWriter(layout, paths);
        FileWriter.declareSubclass(nested, nodeName, construction);
        CodeBlock uncached = new UncachedWriter(layout, paths, construction, members).declareClass(nested, nodeName);

        Body getter = new Body(new Names(List.of()));
        getter.statement("$T node = this.$L", nodeName, field);
        getter.when(CodeBlock.of("node == null"), () -> {
            getter.deoptimize();
            getter.statement("node = insert(new $T())", nodeName);
            getter.statement("this.$L = node", field);
        });
        getter.exit("return node");
        type.addField(FieldSpec.builder(nodeName, field, Modifier.PRIVATE)
                        .addAnnotation(Api.CHILD)
                        .build())
                .addMethod(MethodSpec.methodBuilder(field)
                        .addModifiers(Modifier.PRIVATE)
                        .returns(nodeName)
                        .addCode(getter.build())
                        .build())
                .addType(nested.build());
        return uncached;
    }
}
