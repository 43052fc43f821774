package dev.praline.graal.translation;

import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Variable;
import dev.praline.evaluator.jvm.Kind;
import dev.praline.graal.stubs.Jvmci;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.Consumer;
import jdk.graal.compiler.core.common.type.ObjectStamp;
import jdk.graal.compiler.core.common.type.Stamp;
import jdk.graal.compiler.core.common.type.StampFactory;
import jdk.graal.compiler.core.common.type.TypeReference;
import jdk.graal.compiler.hotspot.meta.HotSpotProviders;
import jdk.graal.compiler.nodes.ConstantNode;
import jdk.graal.compiler.nodes.FixedNode;
import jdk.graal.compiler.nodes.FixedWithNextNode;
import jdk.graal.compiler.nodes.StructuredGraph;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.extended.ValueAnchorNode;
import jdk.vm.ci.meta.JavaConstant;
import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.ResolvedJavaType;
import org.jspecify.annotations.Nullable;

/** Graal's graph while it grows, and the place where its control flow goes on. */
final class Nodes {
    final StructuredGraph graph;
    final HotSpotProviders providers;

    private final Consumer<Object> retainer;
    private final Map<Object, ValueNode> objects = new IdentityHashMap<>();
    private FixedWithNextNode last;

    Nodes(Translation translation) {
        graph = translation.target();
        providers = translation.providers();
        retainer = translation.retainer();
        last = graph.start();
    }

    void continueAt(FixedWithNextNode node) {
        last = node;
    }

    /** Adds a node with its inputs. One that has a place in the control flow gets the current one. */
    <T extends ValueNode> T add(T node) {
        if (node.isAlive()) {
            return node;
        }
        T added = graph.addOrUniqueWithInputs(node);
        if (added instanceof FixedNode fixed) {
            last.setNext(fixed);
            if (fixed instanceof FixedWithNextNode next) {
                last = next;
            }
        }
        return added;
    }

    /** A guard that stands for all the checks and branches that lead to this place. */
    ValueAnchorNode anchor() {
        return last instanceof ValueAnchorNode anchor ? anchor : add(new ValueAnchorNode());
    }

    ValueNode constant(Constant constant) {
        if (constant.kind() == Kind.REFERENCE) {
            return object(constant.object);
        }
        return ConstantNode.forPrimitive(JavaConstant.forPrimitive(kind(constant.kind().type), constant.bits), graph);
    }

    ValueNode object(@Nullable Object object) {
        ValueNode known = objects.get(object);
        if (known == null) {
            known = ConstantNode.forConstant(providers.getSnippetReflection().forObject(object), Jvmci.META, graph);
            objects.put(object, known);
            if (object != null) {
                retainer.accept(object);
            }
        }
        return known;
    }

    static ResolvedJavaType type(Class<?> type) {
        return Jvmci.META.lookupJavaType(type);
    }

    static JavaKind kind(Class<?> type) {
        return JavaKind.fromJavaClass(type);
    }

    /** The stamp of a variable. An interface says nothing, as the JVM lets any object pass for one. */
    static Stamp stampOf(Variable variable) {
        var known = variable.stamp();
        if (known.kind() == Kind.REFERENCE) {
            return objectStamp(known.type(), known.exact(), known.nonNull());
        }
        JavaKind kind = kind(known.kind().type);
        return known.kind().isInteger()
                ? StampFactory.forInteger(kind, known.min(), known.max())
                : StampFactory.forKind(kind);
    }

    static ObjectStamp objectStamp(Class<?> type, boolean exact, boolean nonNull) {
        ResolvedJavaType resolved = type(type);
        return StampFactory.object(
                exact ? TypeReference.createExactTrusted(resolved) : TypeReference.createWithoutAssumptions(resolved),
                nonNull);
    }
}
