package dev.praline.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.praline.processor.mirror.Api;
import dev.praline.processor.model.ExecuteMethod;
import dev.praline.processor.model.NodeClass;
import dev.praline.processor.model.Operand;
import dev.praline.processor.model.Specialization;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Writes the execute methods of a specializing node, and the fast paths between which they choose. */
final class ExecuteWriter {
    /**
     * A variant with its place in the node.
     *
     * @param rejected set once a child has rejected a result, so that no child keeps throwing
     */
    private record Unboxed(Variant variant, String method, StateBits.@Nullable Mask rejected) {}

    private record Plan(ExecuteMethod method, List<Unboxed> variants) {}

    private final Layout layout;
    private final NodeClass node;
    private final Paths paths;
    private final FastPath fastPath;
    private final List<Unboxed> variants = new ArrayList<>();
    private final List<Plan> plans = new ArrayList<>();

    ExecuteWriter(Layout layout, Paths paths, FastPath fastPath) {
        this.layout = layout;
        this.node = layout.node;
        this.paths = paths;
        this.fastPath = fastPath;
        for (ExecuteMethod method : node.executeMethods()) {
            List<Variant> wanted =
                    layout.isStateless() ? List.of() : Variant.plan(node, method, paths.general(), layout.types);
            if (isWorthOverriding(method, wanted)) {
                plans.add(new Plan(method, wanted.stream().map(this::place).toList()));
            }
        }
    }

    /** An inherited typed method already goes through a general one, which is as good unless it boxes the result. */
    private boolean isWorthOverriding(ExecuteMethod method, List<Variant> wanted) {
        TypeKind kind = method.result().getKind();
        return method.isAbstract()
                || !method.mayReject()
                || node.executeMethods().stream().allMatch(ExecuteMethod::mayReject)
                || (kind.isPrimitive()
                        && (paths.general().getKind() == kind
                                || wanted.stream()
                                        .anyMatch(variant -> variant.result().getKind() == kind)));
    }

    private Unboxed place(Variant variant) {
        for (Unboxed known : variants) {
            if (known.variant().hasSignatureOf(variant, layout.types)) {
                return known;
            }
        }
        String name = layout.names.fresh(
                layout.slots(variant.specializations().get(0)).name() + "Unboxed");
        boolean runsTyped = node.operands().stream()
                .anyMatch(operand -> variant.typedRun(operand).isPresent());
        Unboxed placed = new Unboxed(variant, name, runsTyped ? layout.state.flag(name + "Rejected") : null);
        variants.add(placed);
        return placed;
    }

    void declare(TypeSpec.Builder type) {
        // A rejection by the execute method itself must not be mistaken for a specialization's rewriteOn exception.
        boolean inline = layout.isStateless()
                || (plans.size() == 1
                        && variants.isEmpty()
                        && !plans.get(0).method().mayReject());
        plans.forEach(plan -> type.addMethod(execute(plan, inline)));
        variants.forEach(unboxed -> type.addMethod(unboxed(unboxed)));
        if (!inline) {
            Paths.Draft draft = paths.generalPath(layout.dispatch, true);
            fastPath.write(draft, draft.site(), node.specializations(), false);
            type.addMethod(draft.build());
        }
    }

    private MethodSpec execute(Plan plan, boolean inline) {
        Paths.Draft draft = paths.override(plan.method());
        Body body = draft.site().body();
        layout.state.load(body);
        for (Unboxed unboxed : plan.variants()) {
            body.when(applies(unboxed, plan.method()), () -> callVariant(draft.site(), unboxed));
        }
        Site site = paths.runChildren(draft.site());
        if (inline) {
            fastPath.write(draft, site, node.specializations(), layout.isStateless());
        } else {
            paths.finishWith(site, layout.dispatch, true);
        }
        return draft.build();
    }

    private CodeBlock applies(Unboxed unboxed, ExecuteMethod method) {
        Variant variant = unboxed.variant();
        List<TypeMirror> entry = Variant.entryTypes(node, method);
        List<StateBits.Mask> unwanted = new ArrayList<>(layout.active(node.specializations().stream()
                .filter(other -> !variant.contains(other) && node.mayAccept(other, entry, layout.types))));
        for (Specialization specialization : variant.specializations()) {
            for (Operand operand : node.operands()) {
                if (variant.typedRun(operand).isPresent()) {
                    layout.sources(specialization, operand.index())
                            .ifPresent(
                                    range -> unwanted.add(range.allBut(sourceBit(variant, specialization, operand))));
                }
            }
        }
        Optional.ofNullable(unboxed.rejected()).ifPresent(unwanted::add);
        return layout.state.only(layout.active(variant.specializations().stream()), unwanted);
    }

    private int sourceBit(Variant variant, Specialization specialization, Operand operand) {
        TypeKind held = variant.held().get(operand.index()).getKind();
        return node.typeSystem().sources(specialization.operandTypes().get(operand.index()), layout.types).stream()
                .map(TypeMirror::getKind)
                .toList()
                .indexOf(held);
    }

    private Site.Outcome outcome(Variant variant) {
        return new Site.Outcome(
                variant.result(), variant.result().getKind() != paths.general().getKind());
    }

    private void callVariant(Site site, Unboxed unboxed) {
        Variant variant = unboxed.variant();
        Body body = site.body();
        Value call = new Value(
                paths.call(site, unboxed.method(), true, true, variant.held().subList(0, variant.passed())),
                variant.result());
        if (!outcome(variant).mayReject()
                || (site.outcome().mayReject()
                        && site.outcome().type().getKind() == variant.result().getKind())) {
            layout.conversions.deliver(body, call, site.outcome());
            return;
        }
        body.open("try");
        layout.conversions.deliver(body, call, site.outcome());
        String exception = body.catching(CodeBlock.of("$T", Api.UNEXPECTED_RESULT));
        layout.conversions.deliver(body, Value.of(layout.types.object(), "$L.getResult()", exception), site.outcome());
        body.closeExiting();
    }

    private MethodSpec unboxed(Unboxed unboxed) {
        Variant variant = unboxed.variant();
        Paths.Draft draft = paths.draft(
                unboxed.method(), true, true, variant.held().subList(0, variant.passed()), outcome(variant));
        Site site = draft.site();
        for (Operand operand :
                node.operands().subList(variant.passed(), node.operands().size())) {
            Optional<ExecuteMethod> typed = variant.typedRun(operand);
            site = typed.isPresent() ? runTyped(site, operand, typed.get(), unboxed) : paths.runNextChild(site);
        }
        fastPath.write(
                draft,
                site,
                variant.specializations(),
                variant.specializations().size() == 1);
        return draft.build();
    }

    private Site runTyped(Site site, Operand operand, ExecuteMethod typed, Unboxed unboxed) {
        Body body = site.body();
        String name = body.local(Paths.valueName(operand));
        body.statement("$T $L", typed.result(), name);
        body.open("try");
        body.statement("$L = $L", name, paths.run(site, operand, typed));
        String exception = body.catching(CodeBlock.of("$T", Api.UNEXPECTED_RESULT));
        body.deoptimize();
        layout.state.change(body, null, Objects.requireNonNull(unboxed.rejected()));
        Value result = Value.of(layout.types.object(), "$L.getResult()", exception);
        paths.finishWith(paths.runChildren(Paths.append(site, result)), layout.specialize, false);
        body.close();
        return Paths.append(site, Value.of(typed.result(), "$L", name));
    }
}
