package dev.praline.evaluator.bytecode;

import dev.praline.evaluator.backend.Backend;
import dev.praline.evaluator.backend.ExitListener;
import dev.praline.evaluator.graph.Graph;
import dev.praline.evaluator.graph.Port;
import dev.praline.evaluator.jvm.MethodCode;
import dev.praline.evaluator.resume.ResumePoint;
import dev.praline.internal.compiler.Callee;
import dev.praline.internal.compiler.CompiledCode;
import dev.praline.internal.compiler.Signature;

/** Turns graphs into JVM bytecode. */
public final class BytecodeBackend implements Backend {
    public BytecodeBackend() {
        ResumePoint.initializeClasses();
    }

    @Override
    public String name() {
        return "bytecode";
    }

    @Override
    public boolean needsEveryState() {
        return false;
    }

    @Override
    public boolean canResume(MethodCode code) {
        return true;
    }

    @Override
    public Port newPort(String name, Callee callee, Signature signature) {
        return new CallSitePort(name, callee, signature.methodType());
    }

    @Override
    public CompiledCode emit(Graph graph, ExitListener listener) {
        return new UnitWriter(graph, listener).write();
    }
}
