package dev.praline.processor.wrapper;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.mirror.Members;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ExecutableType;

/** Writes the class of a wrapper. */
record WrapperWriter(JavaTypes types, Wrapper wrapper) {
    private static final String DELEGATE = "delegateNode";
    private static final String PROBE = "probeNode";

    JavaFile write(TypeElement topLevel) {
        TypeElement node = wrapper.node();
        TypeName nodeType = TypeName.get(node.asType());
        TypeSpec.Builder type = TypeSpec.classBuilder(Members.name(node) + "Wrapper")
                .addOriginatingElement(topLevel)
                .addAnnotation(AnnotationSpec.builder(Api.GENERATED_BY)
                        .addMember("value", "$T.class", ClassName.get(node))
                        .build())
                .addAnnotation(AnnotationSpec.builder(SuppressWarnings.class)
                        .addMember("value", "{$S, $S}", "auxiliaryclass", "deprecation")
                        .build())
                .addModifiers(Modifier.FINAL)
                .superclass(nodeType)
                .addSuperinterface(WrapperApi.WRAPPER)
                .addField(child(nodeType, DELEGATE))
                .addField(child(WrapperApi.PROBE, PROBE))
                .addMethod(constructor(nodeType))
                .addMethod(getter("getDelegateNode", nodeType, DELEGATE))
                .addMethod(getter("getProbeNode", WrapperApi.PROBE, PROBE));
        node.getTypeParameters().forEach(parameter -> type.addTypeVariable(TypeVariableName.get(parameter)));
        wrapper.reported().forEach(method -> type.addMethod(reporting(method)));
        wrapper.forwarded().forEach(method -> type.addMethod(forwarding(method)));
        return JavaFile.builder(types.packageOf(node), type.build())
                .indent("    ")
                .build();
    }

    private static FieldSpec child(TypeName type, String name) {
        return FieldSpec.builder(type, name, Modifier.PRIVATE)
                .addAnnotation(Api.CHILD)
                .build();
    }

    private MethodSpec constructor(TypeName nodeType) {
        MethodSpec.Builder constructor =
                MethodSpec.constructorBuilder().addParameter(nodeType, DELEGATE).addParameter(WrapperApi.PROBE, PROBE);
        if (wrapper.copies()) {
            constructor.addStatement("super($N)", DELEGATE);
        }
        return constructor
                .addStatement("this.$1N = $1N", DELEGATE)
                .addStatement("this.$1N = $1N", PROBE)
                .build();
    }

    private static MethodSpec getter(String name, TypeName type, String field) {
        return MethodSpec.methodBuilder(name)
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PUBLIC)
                .returns(type)
                .addStatement("return $N", field)
                .build();
    }

    private MethodSpec forwarding(ExecutableElement method) {
        return overriding(method)
                .addStatement(JavaTypes.isVoid(method.getReturnType()) ? "$L" : "return $L", call(method))
                .build();
    }

    private MethodSpec reporting(ExecutableElement method) {
        NameAllocator names = new NameAllocator();
        List<String> parameters = parameterNames(method);
        parameters.forEach(names::newName);
        String frame = parameters.get(0);
        String result = names.newName("result");
        String thrown = names.newName("thrown");
        boolean hasResult = !JavaTypes.isVoid(method.getReturnType());

        MethodSpec.Builder body = overriding(method).addStatement("this.$N.onEnter($N)", PROBE, frame);
        if (hasResult) {
            body.addStatement("$T $N", signature(method).getReturnType(), result);
        }
        body.beginControlFlow("try").addStatement("$L$L", hasResult ? result + " = " : "", call(method));
        if (method.getThrownTypes().stream().anyMatch(type -> types.is(type, Api.UNEXPECTED_RESULT))) {
            body.nextControlFlow("catch ($T $N)", Api.UNEXPECTED_RESULT, thrown)
                    .addStatement(returned(frame, converted(thrown + ".getResult()")))
                    .addStatement("throw $N", thrown);
        }
        body.nextControlFlow("catch ($T $N)", Throwable.class, thrown)
                .addStatement("this.$N.onReturnExceptional($N, $N)", PROBE, frame, thrown)
                .addStatement("throw $N", thrown)
                .endControlFlow()
                .addStatement(returned(frame, hasResult ? converted(result) : "null"));
        return (hasResult ? body.addStatement("return $N", result) : body).build();
    }

    private static CodeBlock returned(String frame, String value) {
        return CodeBlock.of("this.$N.onReturnValue($N, $L)", PROBE, frame, value);
    }

    private String converted(String value) {
        return wrapper.converter()
                .map(converter -> Members.name(converter) + "(" + value + ")")
                .orElse(value);
    }

    private MethodSpec.Builder overriding(ExecutableElement method) {
        ExecutableType signature = signature(method);
        MethodSpec.Builder override = MethodSpec.methodBuilder(Members.name(method))
                .addAnnotation(Override.class)
                .returns(TypeName.get(signature.getReturnType()))
                .varargs(method.isVarArgs());
        Stream.of(Modifier.PUBLIC, Modifier.PROTECTED)
                .filter(method.getModifiers()::contains)
                .forEach(override::addModifiers);
        signature.getTypeVariables().forEach(variable -> override.addTypeVariable(TypeVariableName.get(variable)));
        signature.getThrownTypes().forEach(thrown -> override.addException(TypeName.get(thrown)));
        List<String> names = parameterNames(method);
        for (int i = 0; i < names.size(); i++) {
            override.addParameter(TypeName.get(signature.getParameterTypes().get(i)), names.get(i));
        }
        return override;
    }

    private ExecutableType signature(ExecutableElement method) {
        return types.inheritedSignature(wrapper.node(), method);
    }

    private static CodeBlock call(ExecutableElement method) {
        return CodeBlock.of(
                "this.$N.$N($L)", DELEGATE, Members.name(method), String.join(", ", parameterNames(method)));
    }

    private static List<String> parameterNames(ExecutableElement method) {
        return method.getParameters().stream().map(Members::name).toList();
    }
}
