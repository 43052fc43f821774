package dev.praline.graal.runtime;

import dev.praline.evaluator.backend.Backend;
import dev.praline.evaluator.backend.ExitListener;
import dev.praline.evaluator.graph.Graph;
import dev.praline.evaluator.graph.Port;
import dev.praline.evaluator.jvm.MethodCode;
import dev.praline.graal.stubs.Jvmci;
import dev.praline.graal.translation.Translator;
import dev.praline.internal.compiler.Callee;
import dev.praline.internal.compiler.CompiledCode;
import dev.praline.internal.compiler.Signature;
import java.io.OutputStream;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import jdk.graal.compiler.bytecode.BytecodeStream;
import jdk.graal.compiler.bytecode.Bytecodes;
import jdk.vm.ci.hotspot.HotSpotVMConfigAccess;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Hands graphs to Graal. It keeps nothing of an engine, so one instance serves them all. */
public final class GraalBackend implements Backend {
    private static final int MAX_INSTRUCTIONS = 4_000;

    private static final List<String> COLLECTORS = List.of("Serial", "Parallel", "G1", "Z", "Epsilon");

    private final Map<MethodCode, Boolean> unchanged = Collections.synchronizedMap(new WeakHashMap<>());
    private final CompletableFuture<Graal> graal;

    public GraalBackend() {
        if (!CompilerThread.call(GraalBackend::hasKnownCollector)) {
            throw new UnsupportedOperationException("Graal has no barriers for this garbage collector");
        }
        // Graal takes most of a second to start, which the program can spend warming up.
        graal = CompilerThread.start(Graal::new);
    }

    private static boolean hasKnownCollector() {
        HotSpotVMConfigAccess jvm = new HotSpotVMConfigAccess(Jvmci.RUNTIME.getConfigStore());
        return COLLECTORS.stream().anyMatch(name -> jvm.getFlag("Use" + name + "GC", Boolean.class, false));
    }

    @Override
    public String name() {
        return "graal";
    }

    @Override
    public boolean needsEveryState() {
        return true;
    }

    @Override
    public boolean canResume(MethodCode code) {
        return unchanged.computeIfAbsent(code, GraalBackend::runsAsInClassFile);
    }

    /** An agent such as JaCoCo adds instructions and locals, which the frames that HotSpot rebuilds would lack. */
    private static boolean runsAsInClassFile(MethodCode code) {
        ResolvedJavaMethod method = Jvmci.META.lookupJavaMethod(code.method());
        BytecodeStream running = new BytecodeStream(Jvmci.bytecode(method));
        for (int index = 0; index < code.size(); index++, running.next()) {
            AbstractInsnNode read = code.instruction(index);
            boolean hasSeveralForms =
                    read instanceof VarInsnNode || read instanceof LdcInsnNode || read.getOpcode() == Opcodes.GOTO;
            if (running.currentBCI() != code.offset(index)
                    || running.currentBC() == Bytecodes.END
                    || (!hasSeveralForms && running.currentBC() != read.getOpcode())) {
                return false;
            }
        }
        return running.currentBC() == Bytecodes.END && method.getMaxLocals() == code.node().maxLocals;
    }

    /** Graal's time and memory grow much faster than a graph. The bytecode back end splits one. */
    @Override
    public int maxInstructions() {
        return MAX_INSTRUCTIONS;
    }

    @Override
    public Port newPort(String name, Callee callee, Signature signature) {
        return new GraalPort(name, signature.methodType(), callee);
    }

    @Override
    public CompiledCode emit(Graph graph, ExitListener listener) {
        return emit(graph, listener, null);
    }

    @Override
    public CompiledCode emit(Graph graph, ExitListener listener, @Nullable OutputStream phases) {
        Translator.prepare(graph);
        GraalCode code = new GraalCode((GraalPort) graph.port(), CompilerThread.await(graal), listener);
        return CompilerThread.call(() -> code.compile(graph, phases));
    }
}
