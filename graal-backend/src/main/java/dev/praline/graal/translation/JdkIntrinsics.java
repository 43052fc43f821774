package dev.praline.graal.translation;

import dev.praline.evaluator.graph.Operation;
import dev.praline.graal.stubs.Forwarder;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jdk.graal.compiler.hotspot.HotSpotGraphBuilderPhase;
import jdk.graal.compiler.nodes.Invoke;
import jdk.graal.compiler.nodes.StructuredGraph;
import jdk.graal.compiler.nodes.graphbuilderconf.GraphBuilderConfiguration;
import jdk.graal.compiler.phases.OptimisticOptimizations;
import jdk.graal.compiler.phases.common.inlining.InliningUtil;
import jdk.graal.compiler.phases.tiers.HighTierContext;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Applies Graal's intrinsics. They belong to its bytecode parser: elsewhere some fail, and others deoptimize where the
 * method would throw, however often that happens. So the parser reads a {@link Forwarder}, which is then inlined.
 */
final class JdkIntrinsics {
    private record Forwarded(Invoke call, ResolvedJavaMethod forwarder) {}

    private final Nodes nodes;
    private final List<Forwarded> calls = new ArrayList<>();

    JdkIntrinsics(Nodes nodes) {
        this.nodes = nodes;
    }

    /** Notes a call, if its callee has an intrinsic. */
    void consider(Invoke call, Operation.Invoke source) {
        if (!nodes.providers.getReplacements().hasSubstitution(call.getTargetMethod(), nodes.graph.getOptions())) {
            return;
        }
        call.setInlineControl(Invoke.InlineControl.BytecodesOnly);
        MethodInsnNode instruction = (MethodInsnNode) source.code().instruction(source.index());
        if (instruction.getOpcode() != Opcodes.INVOKESPECIAL) {
            Method callee = (Method) source.code().linked(source.index());
            ResolvedJavaMethod forwarder =
                    Forwarder.to(callee, source.code().linker().owner(instruction.owner));
            if (forwarder != null) {
                calls.add(new Forwarded(call, forwarder));
            }
        }
    }

    /** Replaces the calls, once the graph is complete. */
    void apply() {
        Map<ResolvedJavaMethod, StructuredGraph> parsed = new HashMap<>();
        for (Forwarded forwarded : calls) {
            // An intrinsic that cannot throw takes its call's handler with it, and any call in there.
            if (forwarded.call.asNode().isAlive()) {
                StructuredGraph body = parsed.computeIfAbsent(forwarded.forwarder, this::parse);
                InliningUtil.inline(forwarded.call, body, false, forwarded.forwarder);
            }
        }
    }

    private StructuredGraph parse(ResolvedJavaMethod forwarder) {
        StructuredGraph unit = nodes.graph;
        StructuredGraph body = new StructuredGraph.Builder(unit.getOptions(), unit.getDebug(), unit.allowAssumptions())
                .method(forwarder)
                .profileProvider(null)
                .build();
        GraphBuilderConfiguration configuration = GraphBuilderConfiguration.getDefault(
                        nodes.providers.getGraphBuilderPlugins())
                .withEagerResolving(true)
                .withBytecodeExceptionMode(GraphBuilderConfiguration.BytecodeExceptionMode.CheckAll);
        new HotSpotGraphBuilderPhase(configuration)
                .apply(body, new HighTierContext(nodes.providers, null, OptimisticOptimizations.NONE));
        return body;
    }
}
