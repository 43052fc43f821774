package dev.praline.evaluator.backend;

import dev.praline.evaluator.graph.Graph;
import dev.praline.evaluator.graph.Port;
import dev.praline.evaluator.jvm.MethodCode;
import dev.praline.internal.compiler.Callee;
import dev.praline.internal.compiler.CompiledCode;
import dev.praline.internal.compiler.Signature;
import java.io.OutputStream;

/** Turns graphs into running code. One instance serves one engine, from several threads. */
public interface Backend {
    String name();

    /**
     * Whether the graph must keep every state: at each block, after each side effect and during each call. Otherwise it
     * keeps only those that checks and {@code Deoptimize} resume in, and values that no other state needs are dropped.
     */
    boolean needsEveryState();

    /** Whether a frame of this method can be rebuilt. If not, the evaluator leaves it a call. */
    boolean canResume(MethodCode code);

    /** The largest graph that it compiles in reasonable time and memory. A larger one goes to the bytecode back end. */
    default int maxInstructions() {
        return Integer.MAX_VALUE;
    }

    /** The evaluator asks once for each callee and signature, and keeps the port as long as the callee lives. */
    Port newPort(String name, Callee callee, Signature signature);

    /**
     * Makes the code for the graph's port. When the code deoptimizes, the root method's result goes to the caller, or
     * through {@code Intrinsics.fitLong} and its siblings if the port returns a primitive.
     */
    CompiledCode emit(Graph graph, ExitListener listener);

    /** The same, and a back end with graphs of its own writes them to the stream, for the Ideal Graph Visualizer. */
    default CompiledCode emit(Graph graph, ExitListener listener, OutputStream phases) {
        return emit(graph, listener);
    }
}
