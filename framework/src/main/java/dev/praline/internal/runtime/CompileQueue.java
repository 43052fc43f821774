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
    private static final long DRAIN_MILLIS = 10_000;

    /** The guest, the evaluator and the JVM's two compilers would each like one. */
    private static final int FEW_CORES = 2;

    /** A script that is about to end gains nothing by waiting. */
    private static final long GRACE_NANOS = 10_000_000;

    /** The guest is not held up for more of one compilation than this. */
    private static final long LONGEST_YIELD_NANOS = 300_000_000;

    private static final long PAUSE_MILLIS = 5;

    private final Engine engine;
    private final boolean synchronous;
    private final RuntimeOptions.FailureAction onFailure;

    private final List<Target> waiting = new ArrayList<>();
    private @Nullable Target current;
    private long currentSince;
    private long busySince;
    private boolean running;
    private boolean draining;
    private boolean closed;
    private int compilations;

    CompileQueue(Engine engine, OptionValues options) {
        this.engine = engine;
        this.synchronous = options.get(RuntimeOptions.SYNC_COMPILATION);
        this.onFailure = options.get(RuntimeOptions.ON_COMPILE_FAILURE);
    }

    void submit(Target target) {
        if (!StackRoom.sufficesToLink()) {
            return;
        }
        Thermostat thermostat = target.thermostat();
        if (!thermostat.claim()) {
            if (giveWay(target)) {
                thermostat.remindLater();
            }
        } else if (synchronous) {
            await(startThread(() -> compile(target)));
            thermostat.throwUnreported();
        } else {
            enqueue(target);
            if (Runtime.getRuntime().availableProcessors() <= FEW_CORES) {
                thermostat.remindLater();
            }
        }
    }

    /**
     * With few cores, a guest that goes on interpreting a hot target takes the time of the compilers that would end
     * that, so it pauses. Returns whether the target is still to be compiled.
     */
    @SuppressWarnings("WaitNotInLoop") // The guest comes back after some more interpreting.
    private synchronized boolean giveWay(Target target) {
        if (target != current && !waiting.contains(target)) {
            return false;
        }
        long now = System.nanoTime();
        if (now - busySince > GRACE_NANOS && now - currentSince < LONGEST_YIELD_NANOS) {
            try {
                wait(PAUSE_MILLIS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
        return true;
    }

    private synchronized void enqueue(Target target) {
        if (closed) {
            return;
        }
        if (current == null && waiting.isEmpty()) {
            busySince = currentSince = System.nanoTime();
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
        current = null;
        notifyAll();
        if (waiting.isEmpty() && !closed && !draining) {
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
        current = hottest;
        currentSince = System.nanoTime();
        running = hottest != null;
        notifyAll();
        return hottest;
    }

    /** A running loop goes before the functions that it calls, as its code will probably take them in. */
    private static long urgency(Target target) {
        return target.thermostat().heat() * (target.isLoop() ? LOOP_PRIORITY : 1);
    }

    /** Waits until there is nothing left to compile, but not for ever. */
    synchronized void drain() {
        long deadline = System.nanoTime() + DRAIN_MILLIS * 1_000_000;
        draining = true;
        notifyAll();
        try {
            for (long left = DRAIN_MILLIS; running && left > 0; left = (deadline - System.nanoTime()) / 1_000_000) {
                wait(left);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    synchronized void close() {
        closed = true;
        waiting.clear();
        notifyAll();
    }

    private void compile(Target target) {
        FlightEvents recorded = FlightRecording.isPossible() ? new FlightEvents() : null;
        CompilationEvent.Outcome outcome = attempt(target.newUnit(nextId()));
        if (outcome == null) {
            return;
        }
        if (recorded != null) {
            recorded.commit(outcome);
        }
        engine.report(outcome);
        if (outcome instanceof CompilationEvent.Failed failed && onFailure == RuntimeOptions.FailureAction.THROW) {
            String message = "Compiling " + target + " failed. " + failed.reason();
            target.thermostat().failWith(new CompilationFailedException(message, failed.cause()));
        }
    }

    private synchronized int nextId() {
        return ++compilations;
    }

    /** Returns null if there is no compiler. */
    private CompilationEvent.@Nullable Outcome attempt(Unit unit) {
        try {
            UnitCompiler compiler = engine.compiler();
            if (compiler == null) {
                return null;
            }
            CompiledCode code = compiler.compile(unit);
            // Before the code can run, so that none of its deoptimizations is dated earlier.
            long time = System.nanoTime();
            if (unit.install(code)) {
                return new CompilationEvent.Compiled(unit, time, compiler.backendName(), code.describeSize());
            }
        } catch (RuntimeException | Error e) {
            // A changing tree can mislead the compiler.
            if (unit.isValid()) {
                return new CompilationEvent.Failed(unit, System.nanoTime(), e);
            }
        }
        unit.target().thermostat().restart(engine.safepoints().isHeld());
        return new CompilationEvent.Outdated(unit, System.nanoTime());
    }
}
