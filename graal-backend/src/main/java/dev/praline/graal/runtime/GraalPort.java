package dev.praline.graal.runtime;

import dev.praline.graal.stubs.Stub;
import dev.praline.graal.stubs.StubPort;
import dev.praline.internal.compiler.Callee;
import dev.praline.internal.compiler.UnfitResult;
import java.lang.invoke.MethodType;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import jdk.vm.ci.meta.SpeculationLog.SpeculationReason;
import org.jspecify.annotations.Nullable;

/** A stub, and what its versions have learned. It stands between the stub and the callee to notice lost code. */
final class GraalPort implements StubPort, Callee {
    /** The checks in inlined Java methods leave no trace when they fail, so this many losses end such inlining. */
    private static final int MAX_UNEXPLAINED_LOSSES = 3;

    private final String name;
    private final MethodType type;
    private final Callee callee;
    private final Stub stub;

    /** Graal's own speculations that failed in an earlier version. */
    final Set<SpeculationReason> refuted = ConcurrentHashMap.newKeySet();

    final AtomicInteger unexplainedLosses = new AtomicInteger();
    final AtomicReference<@Nullable GraalCode> active = new AtomicReference<>();

    GraalPort(String name, MethodType type, Callee callee) {
        this.name = name;
        this.type = type;
        this.callee = callee;
        this.stub = Stub.define(name, type, this);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public MethodType type() {
        return type;
    }

    @Override
    public Stub stub() {
        return stub;
    }

    boolean mayInlineJavaMethods() {
        return unexplainedLosses.get() < MAX_UNEXPLAINED_LOSSES;
    }

    /** The stub's bytecode is running. */
    @Override
    public Object enter(@Nullable Object[] arguments) {
        GraalCode code = active.get();
        if (code == null) {
            return callee.enter(arguments);
        }
        code.reportExits();
        // The callee may still take this code for its own, and entering it would come back here.
        return callee.interpret(arguments);
    }

    @Override
    public Object interpret(@Nullable Object[] arguments) {
        return callee.interpret(arguments);
    }

    @Override
    public UnfitResult unfit(Object result) {
        return callee.unfit(result);
    }
}
