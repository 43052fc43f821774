package dev.praline.tck.internal;

import dev.praline.CallTarget;
import dev.praline.Language;
import dev.praline.instrumentation.ExecutionEventListener;
import dev.praline.instrumentation.Instrumenter;
import dev.praline.instrumentation.SourceSectionFilter;
import dev.praline.internal.embed.ContextState;
import dev.praline.internal.embed.LanguageSession;
import dev.praline.internal.embed.Languages;
import dev.praline.internal.embed.Streams;
import dev.praline.internal.runtime.CompilationEvent;
import dev.praline.internal.runtime.Engine;
import dev.praline.internal.runtime.EngineMember;
import dev.praline.internal.runtime.Target;
import dev.praline.interop.InteropException;
import dev.praline.interop.InteropLibrary;
import dev.praline.interop.UnknownIdentifierException;
import dev.praline.interop.UnsupportedMessageException;
import dev.praline.source.Source;
import dev.praline.tck.Outcome;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A fresh context of one language in one tier, with its output captured and its compiler watched. */
public final class Session implements AutoCloseable {
    /** A compilation may learn something that outdates it, such as that the tree writes to its arguments. */
    private static final int COMPILE_ATTEMPTS = 5;

    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private final String languageId;
    private final ContextState state;
    private final LanguageSession language;
    private final Engine engine;
    private final List<CompilationEvent> events = new ArrayList<>();

    public Session(Setup setup) {
        this(setup, false);
    }

    /** @param instrumented whether every node that can have a wrapper gets one */
    public Session(Setup setup, boolean instrumented) {
        this(setup, instrumented, Map.of());
    }

    /** @param others by id, more languages that the context may use */
    public Session(Setup setup, boolean instrumented, Map<String, Language<?>> others) {
        Language<?> instance = setup.language().get();
        Streams streams = new Streams(InputStream.nullInputStream(), output, output);
        this.languageId = Languages.registrationOf(instance).id();
        Map<String, Language<?>> languages = new HashMap<>(others);
        languages.put(languageId, instance);
        this.state = new ContextState(languages, setup.options(), streams);
        if (instrumented) {
            Instrumenter.ofState(state)
                    .attachExecutionEventListener(SourceSectionFilter.ANY, new ExecutionEventListener() {});
        }
        this.language = state.enter(() -> state.session(languageId));
        this.engine = EngineMember.engineOf(instance);
        engine.addListener(events::add);
    }

    public Engine engine() {
        return engine;
    }

    /** The language's top scope, if it has one. */
    public Optional<Object> scope() {
        return enter(() -> Optional.ofNullable(language.scope()));
    }

    /** What has happened to compiled code so far, in order. */
    public List<CompilationEvent> events() {
        return events;
    }

    public long count(Class<? extends CompilationEvent> kind) {
        return events.stream().filter(kind::isInstance).count();
    }

    /** Runs a task in the context. Roots that it makes belong to this session's tier, even if they have no language. */
    public <T> T enter(Supplier<T> task) {
        return EngineMember.withSharedEngine(engine, () -> state.enter(task::get));
    }

    public Object eval(String name, String text) {
        Source source = Source.newBuilder(languageId, text, name).build();
        return call(enter(() -> language.parse(source)));
    }

    public Object call(CallTarget target, @Nullable Object... arguments) {
        return enter(() -> target.call(arguments));
    }

    /** Calls a function as another language would. */
    public Object execute(Object function, Object... arguments) {
        return enter(() -> {
            try {
                return InteropLibrary.getUncached().execute(function, arguments);
            } catch (InteropException e) {
                throw new IllegalArgumentException(function + " refuses the call: " + e.getMessage(), e);
            }
        });
    }

    /** The global of this name, if there is one and it can be called. */
    public Optional<Object> function(String name) {
        return function(language, name);
    }

    /** Evaluates a source in any language of the context, and gives a global function of that language. */
    public Object define(String id, String text, String name) {
        LanguageSession other = enter(() -> state.session(id));
        call(enter(() -> other.parse(Source.newBuilder(id, text, name).build())));
        return function(other, name).orElseThrow(() -> undefined(name));
    }

    private static IllegalArgumentException undefined(String name) {
        return new IllegalArgumentException("The source defines no function '" + name + "'");
    }

    private Optional<Object> function(LanguageSession owner, String name) {
        return enter(() -> Optional.ofNullable(owner.scope()))
                .flatMap(scope -> enter(() -> {
                    try {
                        return Optional.of(InteropLibrary.getUncached().readMember(scope, name))
                                .filter(InteropLibrary.getUncached()::isExecutable);
                    } catch (UnknownIdentifierException | UnsupportedMessageException absent) {
                        return Optional.empty();
                    }
                }));
    }

    public Object requireFunction(String name) {
        return function(name).orElseThrow(() -> undefined(name));
    }

    /** Compiles the target now, unless it has code. */
    public void compile(Target target) {
        for (int attempt = 0; target.unit() == null; attempt++) {
            if (attempt == COMPILE_ATTEMPTS) {
                throw new AssertionError(target + " does not compile: " + events);
            }
            enter(() -> {
                target.compile();
                return target;
            });
        }
    }

    /** Runs guest code, and gives its outcome, whatever it throws. The output is all since the last outcome. */
    public Outcome observe(Supplier<Object> code) {
        try {
            String result = display(code.get());
            return new Outcome(Outcome.Ending.RESULT, result, takeOutput(), List.of());
        } catch (RuntimeException | Error failure) {
            return Failures.outcomeOf(failure, takeOutput());
        }
    }

    /** Does what the launcher does: evaluates the program, prints a result that is not null, and closes. */
    public Outcome runProgram(String name, String text) {
        return observe(() -> {
            try (Session closing = this) {
                Object result = closing.eval(name, text);
                if (!InteropLibrary.getUncached().isNull(result)) {
                    output.writeBytes((language.display(result) + "\n").getBytes(StandardCharsets.UTF_8));
                }
                return result;
            }
        });
    }

    private String display(Object value) {
        String text = language.display(value);
        return InteropLibrary.getUncached().isString(value) ? '"' + text + '"' : text;
    }

    private String takeOutput() {
        String text = output.toString(StandardCharsets.UTF_8).replace("\r\n", "\n");
        output.reset();
        return text;
    }

    @Override
    public void close() {
        state.close();
    }
}
