package dev.praline.internal.runtime;

import dev.praline.Assumption;
import dev.praline.internal.compiler.CompiledCode;
import dev.praline.internal.compiler.Explanation;
import dev.praline.internal.compiler.Signature;
import org.jspecify.annotations.Nullable;

/** One compiled version of a target, from the start of its compilation until it is invalidated. */
public final class Unit {
    private final Target target;
    private final Signature signature;

    private volatile boolean valid = true;
    private @Nullable CompiledCode code;
    private volatile boolean reportedExit;
    private volatile @Nullable Explanation explanation;

    Unit(Target target, Signature signature) {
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

    public boolean isValid() {
        return valid;
    }

    /** Whether the compiler is to call {@link #explain}. */
    public boolean wantsExplanation() {
        return target.engine().explains();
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
            invalidate("no longer holds: " + assumption.getName());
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
    void assumptionEnded(String reason) {
        CompiledCode running;
        synchronized (this) {
            running = valid ? code : null;
        }
        if (running != null) {
            running.reportExits();
        }
        invalidate(reason);
    }

    /** Returns whether this call was the one that invalidated the unit. */
    public boolean invalidate(String reason) {
        synchronized (this) {
            if (!valid) {
                return false;
            }
            if (code != null) {
                target.uninstall(this);
                code.invalidate();
            }
            // Last, so that a stack overflow above leaves the work to be done again.
            valid = false;
            if (code == null) {
                return true;
            }
        }
        target.engine().report(new CompilationEvent.Deoptimized(target.toString(), reason, true));
        return true;
    }

    /** Notes that an activation left for the interpreter and the code stays. */
    public void exited(String reason) {
        reportedExit = true;
        target.engine().report(new CompilationEvent.Deoptimized(target.toString(), reason, false));
    }

    /** Only the first such exit is worth reporting. */
    public boolean awaitsExitReport() {
        return !reportedExit;
    }
}
