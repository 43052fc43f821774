package dev.praline.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.mirror.Members;
import dev.praline.processor.model.ExecuteMethod;
import dev.praline.processor.model.NodeClass;
import dev.praline.processor.model.Specialization;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** Writes the node that has no state, and so searches the specializations anew on every call. */
record UncachedWriter(Layout layout, Paths paths, ConstructionWriter construction, Members members) {
    /** Adds the class and {@code getUncached} to the class that holds them. */
    void declare(TypeSpec.Builder holder, ClassName holderName) {
        CodeBlock instance = declareClass(holder, holderName);
        holder.addMethod(construction
                .staticMethod("getUncached")
                .addStatement("return $L", instance)
                .build());
    }

    /** Adds the class alone, and returns the code for its instance. */
    CodeBlock declareClass(TypeSpec.Builder holder, ClassName holderName) {
        NodeClass node = layout.node;
        ClassName name = holderName.nestedClass(layout.names.fresh("Uncached"));
        String instance = layout.names.fresh("INSTANCE");
        TypeSpec.Builder type = TypeSpec.classBuilder(name)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .addTypeVariables(layout.typeVariables())
                .superclass(node.superclass(layout.types))
                .addField(FieldSpec.builder(name, instance, Modifier.STATIC, Modifier.FINAL)
                        .initializer("new $T()", name)
                        .build())
                .addMethod(construction.uncachedConstructor());
        construction.declareFields(type, true);
        node.executeMethods().forEach(method -> type.addMethod(execute(method)));
        type.addMethod(dispatch());
        construction.declareAccessors(type);
        members.methods(layout.types.element(node.superclass(layout.types)).orElseThrow()).stream()
                .filter(method -> Members.name(method).equals("isAdoptable") && !Members.isFinal(method))
                .filter(method -> method.getParameters().isEmpty())
                .forEach(method -> type.addMethod(Paths.overriding(method, method.getReturnType())
                        .addStatement("return false")
                        .build()));
        holder.addType(type.build());
        return CodeBlock.of("$T.$L", name, instance);
    }

    private MethodSpec execute(ExecuteMethod method) {
        Paths.Draft draft = paths.override(method);
        Site site = draft.site();
        Optional<String> missing = layout.node.operands().stream()
                .skip(site.operands().size())
                .map(operand ->
                        Objects.requireNonNull(operand.producer()).child().name())
                .filter(child -> !layout.node.uncachedChildren().containsKey(child))
                .findFirst();
        if (missing.isPresent()) {
            site.body().deoptimize();
            site.body()
                    .exit(
                            "throw new $T($S)",
                            UnsupportedOperationException.class,
                            "The uncached node has no child '" + missing.get()
                                    + "'. Call an execute method that takes its value.");
        } else {
            paths.finishWith(paths.runChildren(site), layout.dispatch, false);
        }
        return draft.build();
    }

    private MethodSpec dispatch() {
        Paths.Draft draft = paths.generalPath(layout.dispatch, false);
        Site site = draft.site();
        Body body = site.body();
        for (Specialization specialization : layout.node.specializations()) {
            if (layout.node.inUncached(specialization) && body.isReachable()) {
                int depth = body.depth();
                Attempt attempt = Attempt.begin(
                        layout,
                        site,
                        specialization,
                        false,
                        (at, cache) -> at.declare(cache, at.evaluate(Objects.requireNonNull(cache.uncached()))));
                attempt.require(attempt.guards().toList());
                attempt.requireAssumptions();
                attempt.invoke(() -> {}, null);
                body.closeTo(depth);
            }
        }
        if (body.isReachable()) {
            paths.throwUnsupported(site);
        }
        draft.method().addAnnotation(Api.BOUNDARY);
        return draft.build();
    }
}
