package dev.praline.internal.runtime;

import dev.praline.Assumption;
import dev.praline.internal.compiler.CompiledCode;
import dev.praline.internal.compiler.Explanation;
import dev.praline.internal.compiler.Signature;
import dev.praline.nodes.Node;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** One compiled version of a target, from the start of its compilation until it is invalidated. */
public final class Unit {
    private final Target target;
    private final Signature signature;
    private final int id;
    private final long startTime = System.nanoTime();

    /** Null unless the unit is explained. */
    private final @Nullable Queue<String> assumptions;

    private final @Nullable ExitCounts exits;

    private volatile boolean valid = true;
    private @Nullable CompiledCode code;
    private volatile boolean reportedExit;
    private volatile @Nullable Explanation explanation;

    Unit(Target target, Signature signature, int id) {
        this.id = id;
        boolean explained = target.engine().explains(target);
        this.assumptions = explained ? new ConcurrentLinkedQueue<>() : null;
        this.exits = explained ? new ExitCounts() : null;
        this.target = target;
        this.signature = signature;
        relyOn(signature.current());
    }

    public Target target() {
        return target;
    }

    public Signature signature() {
        return signature;
    }

    /** The number of the compilation in its engine, from 1. */
    public int id() {
        return id;
    }

    /** When the compilation began, by {@link System#nanoTime()}. */
    public long startTime() {
        return startTime;
    }

    /** The names of the assumptions that an explained unit relies on. */
    public List<String> assumptions() {
        return assumptions == null ? List.of() : List.copyOf(assumptions);
    }

    /** Null unless the unit is explained. */
    public @Nullable ExitCounts exits() {
        return exits;
    }

    void noteReliance(Assumption assumption) {
        if (assumptions != null) {
            assumptions.add(assumption.getName());
        }
    }

    public boolean isValid() {
        return valid;
    }

    /** Whether the compiler is to call {@link #explain}. */
    public boolean wantsExplanation() {
        return assumptions != null;
    }

    public void explain(Explanation given) {
        explanation = given;
    }

    /** What the compiler made of the target, if the engine asked and the evaluation came to an end. */
    public @Nullable Explanation explanation() {
        return explanation;
    }

    /** Ties this unit's life to the assumption. */
    public void relyOn(Assumption assumption) {
        if (!((RuntimeAssumption) assumption).addDependent(this)) {
            invalidate("no longer holds: " + assumption.getName(), null);
        }
    }

    /** Returns false if the unit was invalidated while it was being compiled. */
    synchronized boolean install(CompiledCode compiled) {
        if (valid) {
            code = compiled;
            compiled.activate();
            target.install(this, compiled);
        }
        return valid;
    }

    /** An exit that is yet to be reported comes first, as it is most likely what led to this. */
    void assumptionEnded(String reason, @Nullable Node node, @Nullable String assumption) {
        CompiledCode running;
        synchronized (this) {
            running = valid ? code : null;
        }
        if (running != null) {
            running.reportExits();
        }
        invalidate(reason, node, assumption);
    }

    /** Discards the code, on account of a node if one is known. */
    public void invalidate(String reason, @Nullable Node node) {
        invalidate(reason, node, null);
    }

    private void invalidate(String reason, @Nullable Node node, @Nullable String assumption) {
        synchronized (this) {
            if (!valid) {
                return;
            }
            if (code != null) {
                target.uninstall(this);
                code.invalidate();
            }
            // Last, so that a stack overflow above leaves the work to be done again.
            valid = false;
            if (code == null) {
                return;
            }
        }
        target.engine()
                .report(new CompilationEvent.Deoptimized(this, System.nanoTime(), reason, true, node, assumption));
    }

    /** Notes that an activation left for the interpreter and the code stays. */
    public void exited(String reason, @Nullable Node node) {
        reportedExit = true;
        target.engine().report(new CompilationEvent.Deoptimized(this, System.nanoTime(), reason, false, node, null));
    }

    /** Only the first such exit is worth reporting. */
    public boolean awaitsExitReport() {
        return !reportedExit;
    }
}
