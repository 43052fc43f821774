package dev.praline.internal.runtime;

import dev.praline.CompilationFailedException;
import dev.praline.internal.compiler.CompiledCode;
import dev.praline.internal.compiler.UnitCompiler;
import dev.praline.options.OptionValues;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Compiles an engine's hot targets, the hottest first, on a daemon thread that lives only while there is work. A guest
 * thread may wait for a compilation but never runs one, as its stack may be nearly full.
 */
final class CompileQueue implements Runnable {
    /** The evaluator recurses as deep as the tree it evaluates. */
    private static final long STACK_SIZE = 256L << 20;

    private static final long IDLE_MILLIS = 1000;
    private static final int LOOP_PRIORITY = 8;
    private static final long PATIENCE_MILLIS = 1000;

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
        if (!StackRoom.sufficesToLink() || !target.thermostat().claim()) {
            return;
        }
        if (synchronous) {
            await(startThread(() -> compile(target)));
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
            startThread(this);
            running = true;
        }
    }

    private static Thread startThread(Runnable work) {
        Thread thread = new Thread(null, work, "Praline compiler", STACK_SIZE, false);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    /** Stops waiting inside a class initializer, because the compiler may be waiting for that very class. */
    private static void await(Thread compiler) {
        try {
            compiler.join(PATIENCE_MILLIS);
            if (compiler.isAlive() && !isInClassInitializer()) {
                compiler.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static boolean isInClassInitializer() {
        return StackWalker.getInstance()
                .walk(frames -> frames.anyMatch(frame -> frame.getMethodName().equals("<clinit>")));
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
        } catch (RuntimeException | Error e) {
            // A changing tree can mislead the compiler.
            if (unit.isValid()) {
                fail(target, e, System.nanoTime() - start);
                return;
            }
        }
        target.thermostat().restart(engine.safepoints().isHeld());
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
