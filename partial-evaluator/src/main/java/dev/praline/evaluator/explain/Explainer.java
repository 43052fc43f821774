package dev.praline.evaluator.explain;

import dev.praline.evaluator.evaluate.Origins;
import dev.praline.evaluator.evaluate.Refusal;
import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.Graph;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.jvm.Members;
import dev.praline.internal.compiler.Explanation;
import dev.praline.object.ObjectSizes;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the allocations, boxes and calls in a graph. */
public final class Explainer {
    private final Origins origins;
    private final List<Explanation.Inlining> inlining;
    private final Escapes escapes;

    /** Each finding without its frequency, so that the copies that inlining and unrolling made count as one. */
    private final Map<Subject, Double> frequencies = new LinkedHashMap<>();

    private record Subject(Explanation.Kind kind, String what, Site site, Advice advice) {}

    private Explainer(Graph graph, Origins origins, List<Explanation.Inlining> inlining) {
        this.origins = origins;
        this.inlining = inlining;
        this.escapes = new Escapes(graph, origins);
    }

    public static Explanation explain(Graph graph, Origins origins, List<Explanation.Inlining> inlining) {
        Explainer explainer = new Explainer(graph, origins, inlining);
        for (Block block : graph.blocks()) {
            for (Instruction instruction : block.instructions) {
                Subject subject = explainer.subjectOf(instruction);
                if (subject != null) {
                    explainer.frequencies.merge(subject, block.frequency(), Double::sum);
                }
            }
        }
        List<Explanation.Block> blocks = new ArrayList<>();
        return new Explanation(Listing.of(graph, origins, blocks), blocks, explainer.findings(), inlining);
    }

    private List<Explanation.Finding> findings() {
        return frequencies.entrySet().stream()
                .map(entry -> finding(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparingDouble(finding -> -finding.frequency()))
                .toList();
    }

    private static Explanation.Finding finding(Subject subject, double frequency) {
        Site site = subject.site;
        return new Explanation.Finding(
                subject.kind,
                subject.what,
                site.position(),
                site.javaMethod(),
                site.javaFile(),
                site.javaLine(),
                subject.advice.reason(),
                subject.advice.fix(),
                frequency);
    }

    private @Nullable Subject subjectOf(Instruction instruction) {
        Site site = Site.of(instruction, origins);
        Operation operation = instruction.operation;
        if (site == null || Site.isBookkeeping(instruction, origins)) {
            return null;
        } else if (operation instanceof Operation.NewObject || operation instanceof Operation.NewArray) {
            return allocation(instruction, site);
        } else if (operation instanceof Operation.Box box && box.type() != boolean.class) {
            return new Subject(Explanation.Kind.BOX, "a boxed " + box.type(), site, escapes.ofBox(instruction));
        } else if (operation instanceof Operation.CallUnit call) {
            return guestCall(call.port().name(), site);
        }
        return operation instanceof Operation.Invoke invoke
                ? javaCall(instruction, invoke.code().linked(invoke.index()), site)
                : null;
    }

    private @Nullable Subject allocation(Instruction allocation, Site site) {
        if (!escapes.belongsToFrame(allocation)) {
            String what =
                    "a new " + Members.shortName(withoutSize(allocation.stamp().type()));
            return new Subject(Explanation.Kind.ALLOCATION, what, site, escapes.ofObject(allocation));
        }
        // Every call makes a frame, so what matters is where it escapes.
        Escapes.Escape escape = escapes.ofFrame(allocation);
        return escape == null
                ? null
                : new Subject(
                        Explanation.Kind.ALLOCATION,
                        "the frame",
                        Objects.requireNonNullElse(escape.site(), site),
                        escape.advice());
    }

    /** The class that the implementer wrote, for one of its generated sizes. */
    private static Class<?> withoutSize(Class<?> type) {
        boolean isSize = type != type.getNestHost() && ObjectSizes.class.isAssignableFrom(type.getNestHost());
        return isSize ? withoutSize(type.getSuperclass()) : type;
    }

    private Subject guestCall(String callee, Site site) {
        String reason = "it was not inlined";
        for (Explanation.Inlining decision : inlining) {
            if (!decision.inlined()
                    && decision.callee().toString().equals(callee)
                    && Objects.equals(decision.position(), site.position())) {
                reason = decision.reason();
            }
        }
        Advice advice = new Advice(reason, "Usually none: such a call passes its numbers unboxed.");
        return new Subject(Explanation.Kind.CALL, "the guest function " + callee, site, advice);
    }

    private @Nullable Subject javaCall(Instruction call, Object callee, Site site) {
        if (callee instanceof Constructor<?> constructor) {
            String what = "a new " + Members.shortName(constructor.getDeclaringClass());
            return new Subject(Explanation.Kind.ALLOCATION, what, site, Calls.ofConstructor(constructor));
        }
        if (!(callee instanceof Method method)) {
            return new Subject(Explanation.Kind.CALL, "an invokedynamic", site, Calls.DYNAMIC);
        }
        Refusal refusal = origins.refusalOf(call);
        String what = Members.shortName(method);
        if (refusal == Refusal.UNKNOWN_RECEIVER || (refusal != null && Calls.entersGuestFunction(method))) {
            return new Subject(Explanation.Kind.UNKNOWN_RECEIVER, what, site, Calls.ofUnknown(method, call.inputs[0]));
        }
        if (refusal == Refusal.BOUNDARY && Site.isFramework(method.getDeclaringClass())) {
            return new Subject(
                    Explanation.Kind.CALL, what, site, Calls.ofFrameworkBoundary(method.getDeclaringClass()));
        }
        return refusal == null ? null : new Subject(Explanation.Kind.CALL, what, site, Calls.of(refusal));
    }
}
