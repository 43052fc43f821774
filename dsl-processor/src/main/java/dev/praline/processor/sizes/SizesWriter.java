package dev.praline.processor.sizes;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.praline.processor.mirror.Api;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Writes the sizes of one class. They are public, so that compiled code can name them. */
final class SizesWriter {
    /**
     * Objects of 48, 56, 72, 112 and 192 bytes. There are few, as the JVM's type check is fastest for the first eight
     * levels of classes.
     */
    private static final int SIZES = 5;

    private static final List<Fields> FIELDS = List.of(
            new Fields("Number", TypeName.LONG, List.of(0, 1, 2, 6, 14)),
            new Fields("Reference", ClassName.OBJECT, List.of(0, 0, 2, 4, 8)));

    /** @param counts for each size, how many it has beyond those of the smallest */
    private record Fields(String title, TypeName type, List<Integer> counts) {
        String name(int field) {
            return "extra" + title + field;
        }

        int sizeOf(int field) {
            return (int) counts.stream().filter(count -> count <= field).count();
        }
    }

    private final TypeElement element;
    private final ClassName base;
    private final ClassName self;

    SizesWriter(TypeElement element) {
        this.element = element;
        this.base = ClassName.get(element);
        this.self = base.peerClass(base.simpleName() + "Sizes");
    }

    TypeSpec write() {
        TypeSpec.Builder type = TypeSpec.classBuilder(self)
                .addOriginatingElement(element)
                .addAnnotation(AnnotationSpec.builder(Api.GENERATED_BY)
                        .addMember("value", "$T.class", base)
                        .build())
                .addAnnotation(AnnotationSpec.builder(SuppressWarnings.class)
                        .addMember("value", "{$S, $S}", "auxiliaryclass", "exports")
                        .build())
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .superclass(generic("ObjectSizes"))
                .addField(FieldSpec.builder(self, "INSTANCE", Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                        .initializer("new $T()", self)
                        .build())
                .addMethod(constructor())
                .addMethod(allocator())
                .addMethod(create())
                .addMethod(isAtLeast());
        FIELDS.forEach(fields -> type.addMethod(getter(fields)).addMethod(setter(fields)));
        IntStream.range(1, SIZES).forEach(size -> type.addType(subclass(size)));
        return type.build();
    }

    private TypeName generic(String name) {
        return ParameterizedTypeName.get(ClassName.get(SizesStep.PACKAGE, name), base);
    }

    private ClassName classOf(int size) {
        return size == 0 ? base : self.nestedClass("Size" + size);
    }

    private static MethodSpec constructor() {
        CodeBlock tables = FIELDS.stream()
                .map(fields -> CodeBlock.of(
                        "new int[] {$L}",
                        fields.counts.stream().map(String::valueOf).collect(Collectors.joining(", "))))
                .collect(CodeBlock.joining(", "));
        return MethodSpec.constructorBuilder()
                .addModifiers(Modifier.PRIVATE)
                .addStatement("super($L)", tables)
                .build();
    }

    private MethodSpec allocator() {
        return MethodSpec.methodBuilder("allocator")
                .addJavadoc("An allocator for one site.\n")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .returns(generic("Allocator"))
                .addParameter(SizesStep.SHAPE, "emptyShape")
                .addStatement("return INSTANCE.newAllocator(emptyShape)")
                .build();
    }

    private MethodSpec create() {
        return overriding("create", base)
                .addParameter(TypeName.INT, "size")
                .addParameter(SizesStep.SHAPE, "emptyShape")
                .addCode(choice("return ", "size", SIZES, size -> CodeBlock.of("new $T(emptyShape)", classOf(size))))
                .build();
    }

    private MethodSpec isAtLeast() {
        return overriding("isAtLeast", TypeName.BOOLEAN)
                .addParameter(ClassName.OBJECT, "object")
                .addParameter(TypeName.INT, "size")
                .addCode(choice("return ", "size", SIZES, size -> CodeBlock.of("object instanceof $T", classOf(size))))
                .build();
    }

    private MethodSpec getter(Fields fields) {
        return accessor("get" + fields.title, fields.type)
                .addCode(choice("return ", "field", fields.counts.get(SIZES - 1), field -> place(fields, field)))
                .build();
    }

    private MethodSpec setter(Fields fields) {
        IntFunction<CodeBlock> store = field -> CodeBlock.of("$L = value", place(fields, field));
        return accessor("set" + fields.title, TypeName.VOID)
                .addParameter(fields.type, "value")
                .addCode(choice("", "field", fields.counts.get(SIZES - 1), store))
                .build();
    }

    private CodeBlock place(Fields fields, int field) {
        return CodeBlock.of("(($T) object).$N", classOf(fields.sizeOf(field)), fields.name(field));
    }

    private static MethodSpec.Builder accessor(String name, TypeName result) {
        return overriding(name, result).addParameter(ClassName.OBJECT, "object").addParameter(TypeName.INT, "field");
    }

    private static MethodSpec.Builder overriding(String name, TypeName result) {
        return MethodSpec.methodBuilder(name)
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PROTECTED)
                .returns(result);
    }

    private static CodeBlock choice(String prefix, String key, int count, IntFunction<CodeBlock> branch) {
        CodeBlock.Builder code =
                CodeBlock.builder().add("$Lswitch ($N) {\n", prefix, key).indent();
        for (int i = 0; i < count; i++) {
            code.addStatement("$L -> $L", i < count - 1 ? "case " + i : "default", branch.apply(i));
        }
        return code.unindent().add(prefix.isEmpty() ? "}\n" : "};\n").build();
    }

    private TypeSpec subclass(int size) {
        TypeSpec.Builder type = TypeSpec.classBuilder(classOf(size))
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .superclass(classOf(size - 1));
        for (Fields fields : FIELDS) {
            for (int field = fields.counts.get(size - 1); field < fields.counts.get(size); field++) {
                type.addField(fields.type, fields.name(field), Modifier.PUBLIC);
            }
        }
        return type.addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PUBLIC)
                        .addParameter(SizesStep.SHAPE, "emptyShape")
                        .addStatement("super(emptyShape)")
                        .build())
                .build();
    }
}
