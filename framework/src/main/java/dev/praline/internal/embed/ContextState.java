package dev.praline.internal.embed;

import dev.praline.CallTarget;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.Language;
import dev.praline.embed.HostAccess;
import dev.praline.exception.GuestException;
import dev.praline.exception.OutOfMemoryException;
import dev.praline.exception.StackOverflowException;
import dev.praline.frame.FrameInstance;
import dev.praline.internal.host.Host;
import dev.praline.internal.runtime.Engine;
import dev.praline.internal.runtime.EngineMember;
import dev.praline.internal.runtime.RuntimeOptions;
import dev.praline.internal.runtime.Safepoints;
import dev.praline.options.OptionValues;
import dev.praline.source.Source;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One context: its engine and languages, and the boundary at which the host enters guest code. */
public final class ContextState {
    private final Map<String, Language<?>> languages;
    private final OptionValues options;
    private final Streams streams;
    private final Engine engine;

    /** The languages that were started, in that order. Guarded by this. */
    private final Map<String, LanguageSession> sessions = new LinkedHashMap<>();

    /** Why each language that could not be initialized failed. Guarded by this. */
    private final Map<String, Throwable> failedStarts = new LinkedHashMap<>();

    private final Gate gate = new Gate(this);
    private final Limits limits;
    private volatile boolean tracksFrames;

    private HostAccess hostAccess = HostAccess.EXPLICIT;
    private @Nullable ClassLoader hostClassLoader;
    private volatile @Nullable Host host;
    private @Nullable Surroundings surroundings;

    /** Work for the host that may run guest code. */
    public interface Task<T> {
        T run();
    }

    public ContextState(Map<String, Language<?>> languages, OptionValues options, Streams streams) {
        this.languages = languages;
        this.options = options;
        this.streams = streams;
        this.engine = new Engine(options, new PrintStream(streams.err(), true, StandardCharsets.UTF_8));
        this.limits = new Limits(gate, engine.safepoints(), options.get(RuntimeOptions.TIME_LIMIT));
    }

    /** The language of this class in the context that this thread is running. */
    @Boundary
    public static <L extends Language<?>> L currentLanguage(Class<L> type) {
        Entry running = Entry.innermost();
        if (running == null) {
            throw new IllegalStateException("This thread is running no context, and the node is in no root of "
                    + type.getName() + ". Pass an adopted node.");
        }
        ContextState current = running.context;
        for (Map.Entry<String, Language<?>> entry : current.languages.entrySet()) {
            if (type.isInstance(entry.getValue())) {
                current.session(entry.getKey());
                return type.cast(entry.getValue());
            }
        }
        throw new IllegalStateException(type.getName() + " is not a language of the running context");
    }

    public OptionValues options() {
        return options;
    }

    public Engine engine() {
        return engine;
    }

    public Limits limits() {
        return limits;
    }

    public Streams streams() {
        return streams;
    }

    /** Sets what guest code may do with Java, and where it finds classes. Call it before any guest code runs. */
    public void setHostAccess(HostAccess policy, @Nullable ClassLoader loader) {
        hostAccess = policy;
        hostClassLoader = loader;
    }

    /** Puts something else in the place of the Java host. Call it before any guest code runs. */
    public void setSurroundings(Surroundings replacement) {
        surroundings = replacement;
    }

    public Surroundings surroundings() {
        return surroundings != null ? surroundings : host();
    }

    /** The Java side, which a program that never touches Java does not load. */
    public Host host() {
        Host existing = host;
        return existing != null ? existing : createHost();
    }

    private Host createHost() {
        synchronized (gate) {
            Host created = host == null ? new Host(this, hostAccess, hostClassLoader) : host;
            host = created;
            return created;
        }
    }

    /** Parses a source in a language of this context, or else of its surroundings. */
    public CallTarget parse(Source source) {
        CallTarget foreign =
                surroundings == null || languages.containsKey(source.getLanguage()) ? null : surroundings.parse(source);
        return foreign != null ? foreign : session(source.getLanguage()).parse(source);
    }

    /** Whether the calling thread is in this context. */
    public boolean isEntered() {
        return gate.visitor().isInside();
    }

    public boolean isClosed() {
        return gate.isClosed();
    }

    public void trackFrames() {
        engine.callStack().trackFrames();
        tracksFrames = true;
    }

    public List<FrameInstance> trackedFrames() {
        return engine.callStack().frames();
    }

    /** Tells that the innermost entry runs no guest call just now, so all that it starts are tracked if any are. */
    public void noteEntryHasNoFrames() {
        Objects.requireNonNull(Entry.innermost()).tracked = tracksFrames;
    }

    /** Whether this thread entered the context before frames were tracked, and has not left it since. */
    public boolean hasUntrackedFrames() {
        for (Entry entry = Entry.innermost(); entry != null; entry = entry.outer) {
            if (entry.context == this && !entry.tracked) {
                return true;
            }
        }
        return false;
    }

    /**
     * The session of a language, which is started if this is its first use.
     *
     * @throws IllegalStateException if an earlier start of it failed or was stopped halfway
     */
    public synchronized LanguageSession session(String id) {
        LanguageSession session = sessions.get(id);
        return session != null ? session : start(id);
    }

    private LanguageSession start(String id) {
        if (failedStarts.containsKey(id)) {
            throw new IllegalStateException(
                    "The language '" + id + "' failed to start in this context. Create another.", failedStarts.get(id));
        }
        Embeddable language = Languages.select(languages, id);
        if (!language.allowsThreads()) {
            gate.restrictToOneThread(
                    Languages.registrationOf((Language<?>) language).name());
        }
        EngineMember.join(language, engine);
        LanguageSession session = language.newSession(this);
        sessions.put(id, session);
        try {
            session.initialize();
        } catch (RuntimeException | Error failure) {
            sessions.remove(id);
            failedStarts.put(id, failure);
            session.dispose();
            throw failure;
        }
        return session;
    }

    /**
     * Enters this context on the calling thread, which must then {@link #leave} it in a {@code finally} block, and mark
     * the entry {@linkplain Entry#abandoned abandoned} if that overflows the stack.
     *
     * @throws IllegalStateException if it is closed, or another thread is in it and one of its languages forbids that
     */
    public Entry enter() {
        Visitor visitor = gate.visitor();
        Entry entry = visitor.isInside() ? new Entry(this, visitor) : visitor.outermost;
        try {
            if (entry != visitor.outermost) {
                engine.callStack().countHostCalls(1);
            } else {
                if (entry.abandoned) {
                    entry.recover();
                }
                gate.pass(visitor);
            }
            entry.tracked = tracksFrames;
            entry.push();
        } catch (StackOverflowError noRoom) {
            entry.abandoned = true;
            throw noRoom;
        }
        return entry;
    }

    public void leave(Entry entry) {
        entry.pop();
        Visitor visitor = entry.visitor;
        if (entry == visitor.outermost) {
            visitor.escaped = null;
            visitor.stepOut();
            limits.left();
        } else {
            engine.callStack().countHostCalls(-1);
        }
    }

    /** What the host is to get for a failure inside an entry. An exhausted stack or heap is a guest error. */
    public static RuntimeException failure(Entry entry, Throwable thrown) {
        // Stopping a call may make it fail, as by interrupting a read. The host is to hear of the cause.
        Safepoints.poll(null);
        RuntimeException failure;
        if (thrown instanceof StackOverflowError) {
            failure = new StackOverflowException();
        } else if (thrown instanceof OutOfMemoryError) {
            failure = new OutOfMemoryException();
        } else {
            failure = (RuntimeException) thrown;
        }
        entry.visitor.escaped = failure;
        return failure;
    }

    /** Whether Java code, called from this context, has thrown back the error that it got from this context. */
    public boolean hasEscaped(Throwable thrown) {
        return gate.visitor().escaped == thrown;
    }

    /** Runs a task in this context. */
    public <T> T enter(Task<T> task) {
        Entry entry = enter();
        try {
            return task.run();
        } catch (GuestException | StackOverflowError | OutOfMemoryError e) {
            throw failure(entry, e);
        } finally {
            try {
                leave(entry);
            } catch (StackOverflowError noRoom) {
                entry.abandoned = true;
            }
        }
    }

    /**
     * Finishes and disposes of the languages, the last started first. Only the first call does anything.
     *
     * @throws IllegalStateException if a thread is running in the context, unless it is cancelled
     */
    public void close() {
        if (!gate.beginClosing()) {
            return;
        }
        try {
            if (limits.isCancelled()) {
                return;
            }
            enter(new Task<Boolean>() {
                @Override
                public Boolean run() {
                    end(newestFirst().iterator(), false);
                    return true;
                }
            });
        } finally {
            gate.finishClosing();
            engine.close();
            try {
                end(newestFirst().iterator(), true);
            } finally {
                if (host != null) {
                    host.dispose();
                }
            }
        }
    }

    /** Finishes or disposes of each session, whatever those before it throw. */
    private static void end(Iterator<LanguageSession> remaining, boolean disposing) {
        if (remaining.hasNext()) {
            LanguageSession session = remaining.next();
            try {
                if (disposing) {
                    session.dispose();
                } else {
                    session.finish();
                }
            } finally {
                end(remaining, disposing);
            }
        }
    }

    private synchronized List<LanguageSession> newestFirst() {
        List<LanguageSession> started = new ArrayList<>();
        for (LanguageSession session : sessions.values()) {
            started.add(0, session);
        }
        return started;
    }
}
