package dev.praline.embed;

import dev.praline.CallTarget;
import dev.praline.Language;
import dev.praline.exception.CancelledException;
import dev.praline.internal.embed.ContextHandle;
import dev.praline.internal.embed.ContextState;
import dev.praline.internal.embed.LanguageSession;
import dev.praline.internal.embed.Languages;
import dev.praline.internal.embed.Streams;
import dev.praline.internal.host.GuestValue;
import dev.praline.internal.runtime.RuntimeOptions;
import dev.praline.options.OptionKey;
import dev.praline.options.OptionValues;
import dev.praline.source.Source;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A place to run guest code, with its own globals, streams and options.
 *
 * <pre>{@code
 * try (Context context = Context.create()) {
 *     context.eval("sl", "function twice(n) { return 2 * n; }");
 *     long answer = context.lookup("sl", "twice").orElseThrow().execute(21).asLong();
 * }
 * }</pre>
 *
 * Whatever runs guest code throws a {@link dev.praline.exception.GuestException} when that code fails or exits.
 */
public final class Context extends ContextHandle implements AutoCloseable {
    // The tasks here are classes because linking a first lambda would add tens of milliseconds to every start.
    private final ContextState state;

    private Context(ContextState state) {
        super(state);
        this.state = state;
    }

    /** A context with the process's streams, and the options given as system properties. */
    public static Context create() {
        return newBuilder().build();
    }

    public static Builder newBuilder() {
        return new Builder();
    }

    /**
     * Parses and runs a source, and returns its result.
     *
     * @throws IllegalArgumentException if the source's language is not installed
     */
    public Value eval(Source source) {
        // One entry, so that an interrupt during parsing is not lost, and the time limit covers both steps.
        return state.enter(new ContextState.Task<Value>() {
            @Override
            public Value run() {
                CallTarget program = state.parse(source);
                state.noteEntryHasNoFrames();
                return new GuestValue(state, state.session(source.getLanguage()), program.call());
            }
        });
    }

    /** Parses a source without running it. Executing the result evaluates the source, as often as you like. */
    public Value parse(Source source) {
        CallTarget program = parseProgram(source);
        return new GuestValue(state, state.session(source.getLanguage()), program);
    }

    private CallTarget parseProgram(Source source) {
        return state.enter(new ContextState.Task<CallTarget>() {
            @Override
            public CallTarget run() {
                return state.parse(source);
            }
        });
    }

    /** Evaluates a text as a source named {@code Unnamed}. */
    public Value eval(String language, CharSequence text) {
        return eval(Source.newBuilder(language, text, "Unnamed").build());
    }

    /** The value of one of a language's globals, such as a function that an evaluated source defined. */
    public Optional<Value> lookup(String language, String name) {
        Value globals = getBindings(language);
        return globals.isNull() ? Optional.empty() : Optional.ofNullable(globals.getMember(name));
    }

    /** A language's globals, as the members of a value. It {@linkplain Value#isNull is null} if there are none. */
    public Value getBindings(String language) {
        return state.enter(new ContextState.Task<Value>() {
            @Override
            public Value run() {
                LanguageSession session = state.session(language);
                Object scope = session.scope();
                return scope == null ? asValue(null) : new GuestValue(state, session, scope);
            }
        });
    }

    /** The names that the host and all languages share, as the members of a value. */
    public Value getPolyglotBindings() {
        return asValue(state.host().polyglotBindings());
    }

    /** A Java value as guest code sees it. */
    public Value asValue(@Nullable Object value) {
        return new GuestValue(state, null, state.host().asGuestValue(value));
    }

    /** A class as guest code gets it from a look-up: with those constructors and statics that the policy allows. */
    public Value asClassValue(Class<?> type) {
        return new GuestValue(state, null, state.host().symbolOf(type));
    }

    /**
     * Stops the calls that are running, on any thread, with a {@link CancelledException}. It does not wait for them, and
     * does nothing if there are none. The context can be used again, with its guest state as the calls left it.
     */
    public void interrupt() {
        state.limits().interrupt();
    }

    /**
     * Stops the running calls as {@link #interrupt} does, and refuses all later ones. After this, {@link #close} waits
     * for the running calls to end, and runs no guest code.
     */
    public void cancel() {
        state.limits().cancel();
    }

    /** Lets the languages finish, which may run guest code, and stops compiling. Closing again does nothing. */
    @Override
    public void close() {
        state.close();
    }

    /** Collects the settings of a context. */
    public static final class Builder {
        private final Map<String, String> options = new LinkedHashMap<>();
        private InputStream in = System.in;
        private OutputStream out = System.out;
        private OutputStream err = System.err;

        private HostAccess hostAccess = HostAccess.EXPLICIT;
        private @Nullable ClassLoader hostClassLoader = Thread.currentThread().getContextClassLoader();
        private List<String> permitted = List.of();

        private Builder() {}

        /** Leaves out all other languages, so that guest code cannot evaluate them either. */
        public Builder languages(String id, String... more) {
            permitted = new ArrayList<>(List.of(more));
            permitted.add(0, id);
            return this;
        }

        /** What guest code may do with Java. The default is {@link HostAccess#EXPLICIT}. */
        public Builder hostAccess(HostAccess policy) {
            hostAccess = policy;
            return this;
        }

        /** Where guest code finds classes under {@link HostAccess#ALL}. The default is the thread's context loader. */
        public Builder hostClassLoader(ClassLoader loader) {
            hostClassLoader = loader;
            return this;
        }

        /** The guest's standard input. The default is the process's, as for the other streams. */
        public Builder in(InputStream stream) {
            in = stream;
            return this;
        }

        /** The guest's standard output. */
        public Builder out(OutputStream stream) {
            out = stream;
            return this;
        }

        /** Also where compilation traces go. */
        public Builder err(OutputStream stream) {
            err = stream;
            return this;
        }

        /** Sets an option as the launcher's {@code --name=value} does. It wins over {@code -Dpraline.name}. */
        public Builder option(String name, String value) {
            options.put(name, value);
            return this;
        }

        /** Sets an option by its key. */
        public <T> Builder option(OptionKey<T> key, T value) {
            return option(key.getName(), key.getType().format(value));
        }

        /**
         * Interrupts each call into the context that runs for longer than this, by the wall clock.
         *
         * @throws IllegalArgumentException if the limit is not positive
         */
        public Builder timeLimit(Duration limit) {
            if (limit.isNegative() || limit.isZero()) {
                throw new IllegalArgumentException("The time limit must be positive, and is " + limit);
            }
            return option(RuntimeOptions.TIME_LIMIT, Math.max(1, TimeUnit.MILLISECONDS.convert(limit)));
        }

        /** Sets each option by its name. */
        public Builder options(Map<String, String> values) {
            options.putAll(values);
            return this;
        }

        /**
         * Creates the context. Each language starts when it is first used.
         *
         * @throws IllegalArgumentException if an option is unknown, has a wrong value, or cannot work on this JVM
         */
        public Context build() {
            Map<String, Language<?>> languages = Languages.instantiateInstalled();
            for (String id : permitted) {
                Languages.select(languages, id);
            }
            if (!permitted.isEmpty()) {
                languages.keySet().retainAll(permitted);
            }
            List<OptionKey<?>> keys = new ArrayList<>(RuntimeOptions.ALL);
            for (Language<?> language : languages.values()) {
                keys.addAll(language.getOptionKeys());
            }
            OptionValues values = OptionValues.fromSystemProperties();
            for (Map.Entry<String, String> option : options.entrySet()) {
                requireKnown(option.getKey(), keys);
                values = values.with(option.getKey(), option.getValue());
            }
            values.validate(keys);
            ContextState state = new ContextState(languages, values, new Streams(in, out, err));
            state.engine().callStack().guardStack();
            state.setHostAccess(hostAccess, hostClassLoader);
            return new Context(state);
        }

        private static void requireKnown(String name, List<OptionKey<?>> keys) {
            for (OptionKey<?> key : keys) {
                if (key.getName().equals(name)) {
                    return;
                }
            }
            throw new IllegalArgumentException("Unknown option '" + name + "'. The options are " + keys + ".");
        }
    }
}
