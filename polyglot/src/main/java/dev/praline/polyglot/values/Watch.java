package dev.praline.polyglot.values;

import com.oracle.truffle.api.TruffleSafepoint;
import dev.praline.internal.embed.ContextState;
import dev.praline.internal.runtime.SafepointRequest;
import dev.praline.internal.runtime.Safepoints;
import dev.praline.nodes.Node;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets Truffle reach a thread that runs Praline's code, which never polls Truffle's safepoints. The thread counts as
 * blocked, so Truffle says when it wants attention. The thread then polls at its next Praline safepoint, where an
 * interrupt or a cancellation unwinds it, and anything else, such as a pause, lets it carry on.
 */
final class Watch implements TruffleSafepoint.Interrupter, SafepointRequest {
    private final Thread thread = Thread.currentThread();
    private final Safepoints safepoints;
    private final com.oracle.truffle.api.nodes.Node location;

    /** Truffle interrupts and resets under a lock of this thread's, which guards this too. */
    private boolean submitted;

    private Watch(Safepoints safepoints, com.oracle.truffle.api.nodes.Node location) {
        this.safepoints = safepoints;
        this.location = location;
    }

    static <T> T during(ContextState state, com.oracle.truffle.api.nodes.Node location, Supplier<T> work) {
        Watch watch = new Watch(state.engine().safepoints(), location);
        return TruffleSafepoint.getCurrent().setBlockedFunction(location, watch, Supplier::get, work, null, null);
    }

    @Override
    public void interrupt(Thread blocked) {
        if (!submitted) {
            submitted = true;
            safepoints.submit(this);
        }
    }

    @Override
    public void resetInterrupted() {
        if (submitted) {
            submitted = false;
            safepoints.withdraw(this);
        }
    }

    @Override
    public Thread thread() {
        return thread;
    }

    @Override
    public void serve(@Nullable Node position) {
        TruffleSafepoint.poll(location);
    }
}
