package dev.praline.processor.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.praline.processor.expression.Expression;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.model.Parameter;
import dev.praline.processor.model.Specialization;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeMirror;

/**
 * The instances of one specialization: a linked list for an inline cache, or else at most one entry.
 *
 * @param field the node's field that holds the first
 * @param next the entry's field that holds the following one
 * @param assumptions the entry's field for each assumption
 */
record Entries(
        Specialization specialization,
        ClassName name,
        TypeName type,
        String field,
        String next,
        List<String> assumptions) {

    boolean isList() {
        return specialization.isInlineCache();
    }

    boolean holdNodes() {
        return specialization.ownCaches().stream()
                .anyMatch(cache -> cache.holding().adopts());
    }

    /** Opens a block that runs for each entry, and returns the entry's name. */
    String walk(Body body) {
        String entry = body.local("entry");
        if (isList()) {
            body.open("for ($1T $2L = this.$3L; $2L != null; $2L = $2L.$4L)", type, entry, field, next);
        } else {
            body.statement("$T $L = this.$L", type, entry, field);
            body.require("$L != null", entry);
        }
        return entry;
    }

    /** Puts a new entry first, under the lock. */
    void add(Attempt attempt, List<CodeBlock> assumed) {
        List<CodeBlock> arguments = new ArrayList<>();
        if (isList()) {
            arguments.add(CodeBlock.of("this.$L", field));
        }
        for (Parameter.Cached cache : specialization.ownCaches()) {
            CodeBlock value = attempt.variable(cache.name());
            boolean weak = cache.holding() == Parameter.Holding.WEAK;
            arguments.add(weak ? CodeBlock.of("new $T<>($L)", WeakReference.class, value) : value);
        }
        arguments.addAll(assumed);
        publish(attempt.body, CodeBlock.of("new $T($L)", type, Value.commas(arguments.stream())));
    }

    /** Removes the entries whose assumptions have failed, under the lock. */
    void dropInvalid(Body body) {
        if (!assumptions.isEmpty()) {
            int depth = body.depth();
            String first = body.local(field);
            body.statement("$T $L = this.$L", type, first, field);
            body.require("$L != null", first);
            publish(body, CodeBlock.of("$L.withoutInvalid()", first));
            body.closeTo(depth);
        }
    }

    private void publish(Body body, CodeBlock entry) {
        CodeBlock adopted = holdNodes() ? CodeBlock.of("insert($L)", entry) : entry;
        body.statement("this.$L = $T.publish($L)", field, Api.SUPPORT, adopted);
    }

    /** The entry class. Its constructor takes the next entry, the cached values and the assumptions. */
    TypeSpec declare(Layout layout) {
        List<FieldSpec> parts = new ArrayList<>();
        if (isList()) {
            FieldSpec.Builder link = FieldSpec.builder(type, next);
            parts.add((holdNodes() ? link.addAnnotation(Api.CHILD) : link.addModifiers(Modifier.FINAL)).build());
        }
        specialization
                .ownCaches()
                .forEach(cache -> parts.add(field(cache, cache.name(), true).build()));
        for (int i = 0; i < assumptions.size(); i++) {
            TypeMirror held = assumptionType(specialization.assumptions().get(i), layout.types);
            FieldSpec.Builder part = FieldSpec.builder(TypeName.get(held), assumptions.get(i), Modifier.FINAL);
            parts.add((JavaTypes.isArray(held) ? part.addAnnotation(constantElements(1)) : part).build());
        }
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder();
        parts.forEach(part -> constructor.addParameter(part.type(), part.name()).addStatement("this.$1N = $1N", part));
        TypeSpec.Builder entry = TypeSpec.classBuilder(name)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .addTypeVariables(layout.typeVariables())
                .addFields(parts)
                .addMethod(constructor.build());
        if (holdNodes()) {
            entry.superclass(Api.NODE);
        }
        if (!assumptions.isEmpty()) {
            entry.addMethod(isValid()).addMethod(withoutInvalid(parts));
        }
        return entry.build();
    }

    /** The field for a cached value, in an entry or in the node. Either way it is a constant in compiled code. */
    static FieldSpec.Builder field(Parameter.Cached cache, String name, boolean inEntry) {
        TypeName type = TypeName.get(cache.type());
        Parameter.Holding holding = cache.holding();
        FieldSpec.Builder field = FieldSpec.builder(
                holding == Parameter.Holding.WEAK
                        ? ParameterizedTypeName.get(ClassName.get(WeakReference.class), type)
                        : type,
                name);
        if (holding.adopts()) {
            return field.addAnnotation(holding == Parameter.Holding.CHILD ? Api.CHILD : Api.CHILDREN);
        }
        if (cache.dimensions() > 0 && holding == Parameter.Holding.PLAIN) {
            field.addAnnotation(constantElements(cache.dimensions()));
        } else if (!inEntry) {
            field.addAnnotation(Api.COMPILATION_FINAL);
        }
        return inEntry ? field.addModifiers(Modifier.FINAL) : field;
    }

    static TypeMirror assumptionType(Expression assumption, JavaTypes types) {
        TypeMirror single = types.get(Api.ASSUMPTION);
        return JavaTypes.isArray(assumption.type()) ? types.arrayOf(single) : single;
    }

    private static AnnotationSpec constantElements(int dimensions) {
        return AnnotationSpec.builder(Api.COMPILATION_FINAL)
                .addMember("dimensions", "$L", dimensions)
                .build();
    }

    private MethodSpec isValid() {
        CodeBlock all = assumptions.stream()
                .map(assumption -> CodeBlock.of("$T.isValid($L)", Api.SUPPORT, assumption))
                .collect(CodeBlock.joining(" && "));
        return MethodSpec.methodBuilder("isValid")
                .returns(boolean.class)
                .addStatement("return $L", all)
                .build();
    }

    private MethodSpec withoutInvalid(List<FieldSpec> parts) {
        MethodSpec.Builder method = MethodSpec.methodBuilder("withoutInvalid").returns(type);
        if (!isList()) {
            return method.addStatement("return isValid() ? this : null").build();
        }
        CodeBlock others = Value.commas(parts.stream().skip(1).map(part -> CodeBlock.of("this.$N", part)));
        return method.addStatement("$1T rest = this.$2L == null ? null : this.$2L.withoutInvalid()", type, next)
                .beginControlFlow("if (!isValid())")
                .addStatement("return rest")
                .endControlFlow()
                .addStatement("return rest == this.$L ? this : new $T(rest, $L)", next, type, others)
                .build();
    }
}
