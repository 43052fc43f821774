package dev.praline.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.model.TypeSystem;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeMirror;

/**
 * Writes the class of static tests and conversions for a type system. The implicit ones take a set of source types as
 * bits, which is a constant in compiled code, so that the tests for other sources fold away.
 */
final class TypeSystemWriter {
    private final JavaTypes types;
    private final TypeSystem system;
    private final Conversions conversions;
    private final Value value;
    private final TypeSpec.Builder type;

    TypeSystemWriter(JavaTypes types, TypeSystem system) {
        this.types = types;
        this.system = system;
        this.conversions = new Conversions(types, system, Objects.requireNonNull(system.element()));
        this.value = Value.of(types.object(), "value");
        this.type = TypeSpec.classBuilder(system.generatedName())
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .build());
    }

    TypeSpec.Builder write() {
        for (TypeMirror target : system.allTypes(types)) {
            writePlain(target);
            if (system.sources(target, types).size() > 1) {
                writeImplicit(target, system.sources(target, types));
            }
        }
        return type;
    }

    private void writePlain(TypeMirror target) {
        CodeBlock test = system.check(target, types)
                .map(check -> conversions.staticCall(check, value.code()))
                .orElseGet(() -> CodeBlock.of("value instanceof $T", types.boxed(target)));
        CodeBlock cast = system.cast(target, types)
                .map(custom -> conversions.staticCall(custom, value.code()))
                .orElseGet(() -> conversions.exactly(value, target));
        add(method("is", target, TypeName.BOOLEAN, false).addStatement("return $L", test));
        add(method("as", target, TypeName.get(target), false).addStatement("return $L", cast));
        writeExpect("", target);
    }

    private void writeImplicit(TypeMirror target, List<TypeMirror> sources) {
        List<CodeBlock> tests = new ArrayList<>();
        MethodSpec.Builder convert = method("asImplicit", target, TypeName.get(target), true);
        MethodSpec.Builder classify = method("specializeImplicit", target, TypeName.INT, false);
        int all = (int) ((1L << sources.size()) - 1);
        for (int i = 0; i < sources.size(); i++) {
            TypeMirror source = sources.get(i);
            CodeBlock is = own("is", source, "value");
            CodeBlock as = own("as", source, "value");
            CodeBlock converted = i == 0
                    ? as
                    : conversions.staticCall(
                            system.implicitCast(source, target, types).orElseThrow(), as);
            tests.add(CodeBlock.of("((sources & $L) != 0 && $L)", binary(1 << i), is));
            classify.beginControlFlow("if ($L)", is)
                    .addStatement("return $L", binary(1 << i))
                    .endControlFlow();
            if (i == sources.size() - 1) {
                convert.addStatement("return $L", converted);
            } else {
                convert.beginControlFlow(
                                "if ((sources & $L) != 0 && ((sources & $L) == 0 || $L))",
                                binary(1 << i),
                                binary(all & -(2 << i)),
                                is)
                        .addStatement("return $L", converted)
                        .endControlFlow();
            }
        }
        add(method("isImplicit", target, TypeName.BOOLEAN, true)
                .addStatement("return $L", CodeBlock.join(tests, "\n|| ")));
        add(convert);
        add(classify.addStatement("return 0"));
        add(method("isImplicit", target, TypeName.BOOLEAN, false)
                .addStatement("return $L", own("isImplicit", target, binary(all) + ", value")));
        add(method("asImplicit", target, TypeName.get(target), false)
                .addStatement("return $L", own("asImplicit", target, binary(all) + ", value")));
        writeExpect("Implicit", target);
    }

    private void writeExpect(String kind, TypeMirror target) {
        add(method("expect" + kind, target, TypeName.get(target), false)
                .addException(Api.UNEXPECTED_RESULT)
                .beginControlFlow("if ($L)", own("is" + kind, target, "value"))
                .addStatement("return $L", own("as" + kind, target, "value"))
                .endControlFlow()
                .addStatement("throw new $T(value)", Api.UNEXPECTED_RESULT));
    }

    private MethodSpec.Builder method(String verb, TypeMirror target, TypeName result, boolean takesSources) {
        MethodSpec.Builder method = MethodSpec.methodBuilder(conversions.methodName(verb, target))
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .returns(result);
        if (takesSources) {
            method.addParameter(int.class, "sources");
        }
        return method.addParameter(Object.class, "value");
    }

    private CodeBlock own(String verb, TypeMirror target, String arguments) {
        return CodeBlock.of("$L($L)", conversions.methodName(verb, target), arguments);
    }

    private void add(MethodSpec.Builder method) {
        type.addMethod(method.build());
    }

    private static String binary(int bits) {
        return "0b" + Integer.toBinaryString(bits);
    }
}
