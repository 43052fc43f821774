package dev.praline.evaluator.framework;

import dev.praline.CompilerAsserts;
import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.evaluator.backend.Backend;
import dev.praline.evaluator.evaluate.Dialect;
import dev.praline.evaluator.evaluate.Invocation;
import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.jvm.Members;
import dev.praline.evaluator.jvm.MethodCode;
import dev.praline.internal.compiler.Explanation;
import dev.praline.internal.compiler.Signature;
import dev.praline.internal.runtime.Intrinsics;
import dev.praline.internal.runtime.RuntimeAssumption;
import dev.praline.internal.runtime.Target;
import dev.praline.internal.runtime.Unit;
import dev.praline.nodes.ExplodeLoop;
import dev.praline.nodes.Node;
import dev.praline.source.SourceSection;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.Type;

/** Praline's annotations and intrinsics, for the compilation of one unit. */
public final class PralineDialect implements Dialect {
    private static final String BOUNDARY = Type.getDescriptor(Boundary.class);
    private static final String EXPLODE_LOOP = Type.getDescriptor(ExplodeLoop.class);

    private final Unit unit;
    private final Backend backend;
    private final InliningPolicy inlining = new InliningPolicy();
    private final Map<Object, Boolean> assumptions = new IdentityHashMap<>();

    /** By call, so that a later attempt at a loop replaces the decisions of an earlier one. */
    private final Map<Long, Explanation.Inlining> decisions = new LinkedHashMap<>();

    public PralineDialect(Unit unit, Backend backend) {
        this.unit = unit;
        this.backend = backend;
        unit.relyOn(unit.target().treeUnchanged());
    }

    /** The method that a unit is made of, with its target as the receiver. */
    public static Method rootMethod(boolean sampled) {
        String name = sampled ? "runSampled" : "run";
        return Objects.requireNonNull(Members.method(Target.class, name, "([Ljava/lang/Object;)Ljava/lang/Object;"));
    }

    @Override
    public int constantDimensions(Field field) {
        CompilationFinal annotation = field.getAnnotation(CompilationFinal.class);
        if (annotation != null) {
            return annotation.dimensions();
        }
        return field.isAnnotationPresent(Node.Children.class)
                ? 1
                : field.isAnnotationPresent(Node.Child.class) ? 0 : -1;
    }

    @Override
    public boolean isBoundary(MethodCode code) {
        return isAnnotated(code, BOUNDARY);
    }

    /** A module that does not use Praline is a library, which may well stay closed. */
    @Override
    public void noteOpaque(Method method) {
        Module module = method.getDeclaringClass().getModule();
        String name = method.getDeclaringClass().getPackageName();
        Module evaluator = PralineDialect.class.getModule();
        if (!module.isOpen(name, evaluator)
                && module.canRead(Node.class.getModule())
                && !Members.isPlatform(method.getDeclaringClass())
                && !method.isAnnotationPresent(Boundary.class)) {
            String advice = "The package %1$s is closed to the compiler, so its code stays interpreted. "
                    + "Add 'opens %1$s to dev.praline, dev.praline.evaluator;' to the module %2$s.";
            unit.target().engine().advise(advice.formatted(name, module.getName()));
        }
    }

    @Override
    public boolean unrollsLoops(MethodCode code) {
        return isAnnotated(code, EXPLODE_LOOP);
    }

    private static boolean isAnnotated(MethodCode code, String descriptor) {
        if (code.node().visibleAnnotations != null) {
            for (org.objectweb.asm.tree.AnnotationNode annotation : code.node().visibleAnnotations) {
                if (annotation.desc.equals(descriptor)) {
                    return true;
                }
            }
        }
        return false;
    }

    @Override
    public boolean isNode(Object object) {
        return object instanceof Node;
    }

    @Override
    public boolean runsGuestFunction(Method method) {
        return method.getDeclaringClass() == Target.class && method.getName().equals("execute");
    }

    @Override
    public boolean intrinsify(Invocation call) {
        Class<?> owner = call.method().getDeclaringClass();
        if (owner == CompilerDirectives.class || owner == CompilerAsserts.class) {
            return Directives.intrinsify(call);
        } else if (owner == Intrinsics.class) {
            return call.constantObject(0) instanceof Target target && guestCall(call, target);
        }
        return owner == RuntimeAssumption.class
                && call.method().getName().equals("isValid")
                && call.constantObject(0) instanceof RuntimeAssumption assumption
                && call.returns(Constant.of(holds(assumption)));
    }

    private boolean holds(RuntimeAssumption assumption) {
        Boolean valid = assumptions.get(assumption);
        if (valid == null) {
            valid = assumption.addDependent(unit);
            assumptions.put(assumption, valid);
        }
        return valid;
    }

    /** The decisions on guest calls, if the unit wants an explanation. */
    public List<Explanation.Inlining> decisions() {
        return List.copyOf(decisions.values());
    }

    private void noteDecision(Invocation call, Target callee, boolean inlined, String reason) {
        SourceSection position =
                call.constantObject(1) instanceof Node site ? site.getEncapsulatingSourceSection() : null;
        int depth = call.guestFunctions().size() - 1;
        decisions.put(call.context(), new Explanation.Inlining(depth, callee, position, inlined, reason));
    }

    private boolean guestCall(Invocation call, Target target) {
        if (call.method().getName().equals("inlines")) {
            InliningPolicy.Verdict verdict = inlining.decide(call, target);
            boolean inlines = verdict.inlines() && holds((RuntimeAssumption) target.treeUnchanged());
            if (unit.wantsExplanation()) {
                noteDecision(call, target, inlines, inlines == verdict.inlines() ? verdict.reason : "it is changing");
            }
            return call.returns(Constant.of(inlines));
        }
        return call.constantObject(1) instanceof Signature signature
                && call.callsUnit(
                        TargetData.of(target).port(backend, signature), signature.spreadsArguments(), call.argument(2));
    }
}
