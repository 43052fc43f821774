package dev.praline.internal.embed;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.Language;
import dev.praline.exception.OutOfMemoryException;
import dev.praline.exception.StackOverflowException;
import dev.praline.frame.FrameInstance;
import dev.praline.internal.runtime.Engine;
import dev.praline.internal.runtime.EngineMember;
import dev.praline.options.OptionValues;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** One context: its engine and languages, and the boundary at which the host enters guest code. */
public final class ContextState {
    private static final ThreadLocal<@Nullable Entry> CURRENT = new ThreadLocal<>();

    private final Map<String, Language<?>> languages;
    private final OptionValues options;
    private final Streams streams;
    private final Engine engine;

    /** The languages that were started, in that order. Guarded by this. */
    private final Map<String, LanguageSession> sessions = new LinkedHashMap<>();

    private final AtomicBoolean closing = new AtomicBoolean();
    private volatile boolean closed;
    private volatile boolean tracksFrames;

    /** One call from the host that is still running on this thread. */
    private record Entry(
            ContextState context, boolean tracked, @Nullable Entry outer) {}

    /** Work for the host that may run guest code. */
    public interface Task<T> {
        T run();
    }

    public ContextState(Map<String, Language<?>> languages, OptionValues options, Streams streams) {
        this.languages = languages;
        this.options = options;
        this.streams = streams;
        this.engine = new Engine(options, new PrintStream(streams.err(), true, StandardCharsets.UTF_8));
    }

    /** The language of this class in the context that this thread is running. */
    @Boundary
    public static <L extends Language<?>> L currentLanguage(Class<L> type) {
        Entry running = CURRENT.get();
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

    public Streams streams() {
        return streams;
    }

    public void trackFrames() {
        engine.callStack().trackFrames();
        tracksFrames = true;
    }

    public List<FrameInstance> trackedFrames() {
        return engine.callStack().frames();
    }

    /** Whether this thread entered the context before frames were tracked, and has not left it since. */
    public boolean hasUntrackedFrames() {
        for (Entry entry = CURRENT.get(); entry != null; entry = entry.outer) {
            if (entry.context == this && !entry.tracked) {
                return true;
            }
        }
        return false;
    }

    /** The session of a language, which is started if this is its first use. */
    public synchronized LanguageSession session(String id) {
        LanguageSession session = sessions.get(id);
        if (session == null) {
            Embeddable language = Languages.select(languages, id);
            EngineMember.join(language, engine);
            session = language.newSession(this);
            sessions.put(id, session);
            session.initialize();
        }
        return session;
    }

    /** Runs a task in this context. A guest that exhausts the stack or the heap fails with a guest error. */
    public <T> T enter(Task<T> task) {
        if (closed) {
            throw new IllegalStateException("The context is closed");
        }
        Entry outer = CURRENT.get();
        CURRENT.set(new Entry(this, tracksFrames, outer));
        try {
            return task.run();
        } catch (StackOverflowError e) {
            throw new StackOverflowException();
        } catch (OutOfMemoryError e) {
            throw new OutOfMemoryException();
        } finally {
            CURRENT.set(outer);
        }
    }

    /** Finishes and disposes of the languages, the last started first. Only the first call does anything. */
    public void close() {
        if (closing.getAndSet(true)) {
            return;
        }
        try {
            enter(new Task<Boolean>() {
                @Override
                public Boolean run() {
                    for (LanguageSession session : newestFirst()) {
                        session.finish();
                    }
                    return true;
                }
            });
        } finally {
            closed = true;
            engine.close();
            for (LanguageSession session : newestFirst()) {
                session.dispose();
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
