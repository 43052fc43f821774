package dev.praline.polyglot.values;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.strings.TruffleString;
import dev.praline.Safepoint;
import dev.praline.exception.CancelledException;
import dev.praline.exception.ExitException;
import dev.praline.exception.GuestException;
import dev.praline.internal.embed.ContextState;
import dev.praline.internal.embed.Entry;
import dev.praline.internal.embed.LanguageSession;
import dev.praline.strings.GuestString;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One Praline language in one Graal context: where values cross, and where each side calls the other. */
public final class Border {
    private final TruffleLanguage<?> language;
    private final TruffleLanguage.Env env;
    private final String id;
    private final ContextState state;
    private final Sources sources = new Sources();
    private final Failures failures = new Failures(this);
    private final Node location;
    private boolean closing;

    /** Work on the other side. Its interop exceptions reach the sender as those of the sender's own side. */
    public interface Message<T> {
        T deliver() throws dev.praline.interop.InteropException, com.oracle.truffle.api.interop.InteropException;
    }

    public Border(TruffleLanguage<?> language, TruffleLanguage.Env env, String id, ContextState state) {
        this.env = env;
        this.language = language;
        this.id = id;
        this.state = state;
        this.location = CallRoot.hidden(language);
    }

    public LanguageSession session() {
        return state.session(id);
    }

    public Sources sources() {
        return sources;
    }

    TruffleLanguage<?> language() {
        return language;
    }

    /** Truffle's value for one of Praline's. */
    @TruffleBoundary
    public Object outward(Object value) {
        if (isShared(value)) {
            return value;
        } else if (value instanceof Foreign foreign) {
            return foreign.target();
        }
        return value instanceof GuestString text ? text.toString() : new Exported(this, value);
    }

    /** Praline's value for one of Truffle's. */
    public Object inward(Object value) {
        if (isShared(value)) {
            return value;
        } else if (value instanceof Exported exported && exported.border == this) {
            return exported.value;
        } else if (value instanceof ExportedException exception && exception.exported.border == this) {
            return exception.exported.value;
        }
        return value instanceof TruffleString text ? text.toJavaStringUncached() : new ForeignValue(this, value);
    }

    Object[] outward(Object[] values) {
        Object[] crossed = new Object[values.length];
        for (int i = 0; i < values.length; i++) {
            crossed[i] = outward(values[i]);
        }
        return crossed;
    }

    Object[] inward(Object[] values) {
        Object[] crossed = new Object[values.length];
        for (int i = 0; i < values.length; i++) {
            crossed[i] = inward(values[i]);
        }
        return crossed;
    }

    private static boolean isShared(Object value) {
        return value instanceof Long
                || value instanceof Integer
                || value instanceof String
                || value instanceof Double
                || value instanceof Boolean
                || value instanceof Float
                || value instanceof Short
                || value instanceof Byte
                || value instanceof Character;
    }

    /** The Java array of primitives that one of Truffle's values is, if it is one. */
    @Nullable
    Object primitiveArrayOf(Object value) {
        Object object = env.isHostObject(value) ? env.asHostObject(value) : null;
        return object != null && object.getClass().isArray() && !(object instanceof Object[]) ? object : null;
    }

    /** The language's global variables, for Truffle. */
    public @Nullable Object scope() {
        return run(() -> Optional.ofNullable(session().scope()))
                .map(this::outward)
                .orElse(null);
    }

    /** One of Truffle's values, spelled as the language spells it. */
    public Object view(Object value) {
        return new Exported(this, inward(value));
    }

    /** The language's last chance to run guest code. */
    public void finish() {
        run(() -> {
            session().finish();
            return true;
        });
    }

    /** Frees the language. Java code that the guest has called may ask for this, which then waits for its return. */
    public void close() {
        closing = true;
        state.limits().cancel();
        closeIfLeft();
    }

    private void closeIfLeft() {
        if (closing && !state.isEntered()) {
            state.close();
        }
    }

    /** Sends Praline a message that may run guest code, which the Graal context can then interrupt or cancel. */
    @TruffleBoundary
    public <T> T run(Message<T> message) {
        return run(null, message);
    }

    /** @param site the node that sends the message, for stack traces */
    @TruffleBoundary
    <T> T run(@Nullable Node site, Message<T> message) {
        return Watch.during(state, location, () -> deliver(site, message));
    }

    /** Sends Praline a message that runs no guest code. */
    @TruffleBoundary
    <T> T ask(Message<T> message) {
        return deliver(null, message);
    }

    private <T> T deliver(@Nullable Node site, Message<T> message) {
        Entry entry = state.enter();
        try {
            return deliverUnlessStopped(message);
        } catch (GuestException e) {
            if (e instanceof ExitException exit) {
                env.getContext().closeExited(location, exit.getStatus());
            }
            throw failures.outward(e, site);
        } catch (CancelledException e) {
            throw failures.outward(e);
        } catch (dev.praline.interop.InteropException e) {
            throw undeclared(Refusals.outward(this, e));
        } catch (com.oracle.truffle.api.interop.InteropException e) {
            throw undeclared(e);
        } finally {
            try {
                state.leave(entry);
            } catch (StackOverflowError noRoom) {
                entry.abandoned = true;
            }
            closeIfLeft();
        }
    }

    /** Stopping a call may make it fail first, as by interrupting its wait for input. Either side may have stopped it. */
    private <T> T deliverUnlessStopped(Message<T> message)
            throws dev.praline.interop.InteropException, com.oracle.truffle.api.interop.InteropException {
        try {
            return message.deliver();
        } catch (GuestException e) {
            TruffleSafepoint.poll(location);
            Safepoint.poll(e.getLocation());
            throw e;
        }
    }

    /** Sends Truffle a message, from a node if there is one. */
    public <T> T send(dev.praline.nodes.@Nullable Node site, Message<T> message) {
        try {
            return message.deliver();
        } catch (AbstractTruffleException e) {
            throw failures.inward(e, site);
        } catch (com.oracle.truffle.api.interop.InteropException e) {
            throw undeclared(Refusals.inward(this, e));
        } catch (dev.praline.interop.InteropException e) {
            throw undeclared(e);
        }
    }

    /** Both libraries declare the same exceptions for a message, so the sender expects this one. */
    @SuppressWarnings("unchecked")
    private static <E extends Exception> RuntimeException undeclared(Exception refusal) throws E {
        throw (E) refusal;
    }
}
