package dev.praline.internal.runtime;

import dev.praline.CompilationFailedException;
import dev.praline.internal.compiler.CompiledCode;
import dev.praline.internal.compiler.UnitCompiler;
import dev.praline.options.OptionValues;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compiles an engine's hot targets, the hottest first, on a daemon thread that lives only while there is work. */
final class CompileQueue implements Runnable {
    /** The evaluator recurses as deep as the tree it evaluates. */
    private static final long STACK_SIZE = 256L << 20;

    private static final long IDLE_MILLIS = 1000;
    private static final int LOOP_PRIORITY = 8;

    private final Engine engine;
    private final boolean synchronous;
    private final RuntimeOptions.FailureAction onFailure;

    private final List<Target> waiting = new ArrayList<>();
    private boolean running;
    private boolean closed;

    CompileQueue(Engine engine, OptionValues options) {
        this.engine = engine;
        this.synchronous = options.get(RuntimeOptions.SYNC_COMPILATION);
        this.onFailure = options.get(RuntimeOptions.ON_COMPILE_FAILURE);
    }

    void submit(Target target) {
        if (!target.thermostat().claim()) {
            return;
        }
        if (synchronous) {
            compile(target);
            target.thermostat().throwUnreported();
        } else {
            enqueue(target);
        }
    }

    private synchronized void enqueue(Target target) {
        if (closed) {
            return;
        }
        waiting.add(target);
        notifyAll();
        if (!running) {
            Thread thread = new Thread(null, this, "Praline compiler", STACK_SIZE, false);
            thread.setDaemon(true);
            thread.start();
            running = true;
        }
    }

    @Override
    public void run() {
        for (Target target = takeHottest(); target != null; target = takeHottest()) {
            compile(target);
        }
    }

    @SuppressWarnings("WaitNotInLoop") // Waking early only ends the thread early, and the next target starts another.
    private synchronized @Nullable Target takeHottest() {
        if (waiting.isEmpty() && !closed) {
            try {
                wait(IDLE_MILLIS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
        Target hottest = null;
        for (Target target : waiting) {
            if (hottest == null || urgency(target) > urgency(hottest)) {
                hottest = target;
            }
        }
        waiting.remove(hottest);
        running = hottest != null;
        return hottest;
    }

    /** A running loop goes before the functions that it calls, as its code will probably take them in. */
    private static long urgency(Target target) {
        return target.thermostat().heat() * (target.isLoop() ? LOOP_PRIORITY : 1);
    }

    synchronized void close() {
        closed = true;
        waiting.clear();
        notifyAll();
    }

    private void compile(Target target) {
        long start = System.nanoTime();
        Unit unit = target.newUnit();
        try {
            UnitCompiler compiler = engine.compiler();
            if (compiler == null) {
                return;
            }
            CompiledCode code = compiler.compile(unit);
            if (unit.install(code)) {
                engine.report(new CompilationEvent.Compiled(
                        target.toString(), compiler.backendName(), code.describeSize(), System.nanoTime() - start));
                return;
            }
        } catch (RuntimeException | LinkageError | AssertionError | VirtualMachineError e) {
            // The calling thread's stack may be nearly full by no fault of the target, and a changing tree can mislead.
            if (unit.isValid() && !(synchronous && e instanceof StackOverflowError)) {
                fail(target, e, System.nanoTime() - start);
                return;
            }
        }
        target.thermostat().restart();
        engine.report(new CompilationEvent.Outdated(target.toString(), System.nanoTime() - start));
    }

    private void fail(Target target, Throwable cause, long nanos) {
        String reason = cause.getClass().getSimpleName() + ": " + cause.getMessage();
        engine.report(new CompilationEvent.Failed(target.toString(), reason, nanos));
        if (onFailure == RuntimeOptions.FailureAction.THROW) {
            String message = "Compiling " + target + " failed. " + reason;
            target.thermostat().failWith(new CompilationFailedException(message, cause));
        }
    }
}
