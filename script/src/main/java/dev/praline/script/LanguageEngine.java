package dev.praline.script;

import dev.praline.embed.Context;
import dev.praline.embed.HostAccess;
import dev.praline.embed.Value;
import dev.praline.exception.CancelledException;
import dev.praline.exception.GuestException;
import dev.praline.source.Source;
import dev.praline.source.SourceSection;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.script.AbstractScriptEngine;
import javax.script.Bindings;
import javax.script.Compilable;
import javax.script.CompiledScript;
import javax.script.Invocable;
import javax.script.ScriptContext;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineFactory;
import javax.script.ScriptException;
import org.jspecify.annotations.Nullable;

/** One language as a script engine. */
final class LanguageEngine extends AbstractScriptEngine implements Invocable, Compilable, AutoCloseable {
    private final ScriptEngineFactory factory;
    private final String language;
    private final Consumer<Context.Builder> settings;

    LanguageEngine(ScriptEngineFactory factory, String language, Consumer<Context.Builder> settings) {
        this.factory = factory;
        this.language = language;
        this.settings = settings;
        context.setBindings(new GuestBindings(language, this::configure), ScriptContext.ENGINE_SCOPE);
    }

    /** The engine's own policy holds for all its bindings, unless they have one themselves. */
    private void configure(Context.Builder builder) {
        settings.accept(builder);
        if (context.getAttribute(LanguageEngineFactory.HOST_ACCESS) instanceof HostAccess policy) {
            builder.hostAccess(policy);
        }
    }

    @Override
    public ScriptEngineFactory getFactory() {
        return factory;
    }

    @Override
    public GuestBindings createBindings() {
        return new GuestBindings(language, this::configure);
    }

    /** The guest state for a script context, with that context's streams and attributes. */
    private GuestBindings prepare(ScriptContext scriptContext) {
        Bindings given = scriptContext.getBindings(ScriptContext.ENGINE_SCOPE);
        GuestBindings guest = find(given);
        if (guest == null) {
            guest = createBindings();
            given.put(attachmentKey(), guest);
        }
        guest.attach(scriptContext);
        return guest;
    }

    private @Nullable GuestBindings find(Bindings given) {
        if (given instanceof GuestBindings own && own.language.equals(language)) {
            return own;
        }
        return given.get(attachmentKey()) instanceof GuestBindings attached ? attached : null;
    }

    /** Bindings of another kind keep their guest state under this name. */
    private String attachmentKey() {
        return GuestBindings.RESERVED + language;
    }

    private Source sourceOf(String script, ScriptContext scriptContext) {
        String name = Objects.toString(scriptContext.getAttribute(ScriptEngine.FILENAME), "<eval>");
        return Source.newBuilder(language, script, name).build();
    }

    @Override
    public @Nullable Object eval(String script, ScriptContext scriptContext) throws ScriptException {
        Source source = sourceOf(script, scriptContext);
        return run(scriptContext, guest -> guest.context().eval(source));
    }

    @Override
    public @Nullable Object eval(Reader script, ScriptContext scriptContext) throws ScriptException {
        return eval(read(script), scriptContext);
    }

    private @Nullable Object run(ScriptContext scriptContext, Function<GuestBindings, Value> task)
            throws ScriptException {
        try {
            GuestBindings guest = prepare(scriptContext);
            try {
                return task.apply(guest).as(Object.class);
            } finally {
                guest.writeBack(scriptContext);
            }
        } catch (GuestException | CancelledException e) {
            throw failure(e);
        }
    }

    @Override
    public CompiledScript compile(String script) throws ScriptException {
        Source source = sourceOf(script, context);
        CompiledScript compiled = new CompiledScript() {
            @Override
            public @Nullable Object eval(ScriptContext scriptContext) throws ScriptException {
                return run(scriptContext, guest -> guest.parsed(this, source).execute());
            }

            @Override
            public ScriptEngine getEngine() {
                return LanguageEngine.this;
            }
        };
        run(context, guest -> guest.parsed(compiled, source));
        return compiled;
    }

    @Override
    public CompiledScript compile(Reader script) throws ScriptException {
        return compile(read(script));
    }

    @Override
    public @Nullable Object invokeFunction(String name, @Nullable Object... arguments)
            throws ScriptException, NoSuchMethodException {
        Objects.requireNonNull(name);
        return invoke(name, guest -> guest.globals().invokeMember(name, arguments));
    }

    @Override
    public @Nullable Object invokeMethod(@Nullable Object receiver, String name, @Nullable Object... arguments)
            throws ScriptException, NoSuchMethodException {
        Objects.requireNonNull(name);
        Value object = scriptObject(receiver);
        return invoke(name, guest -> object.invokeMember(name, arguments));
    }

    private @Nullable Object invoke(String name, Function<GuestBindings, Value> call)
            throws ScriptException, NoSuchMethodException {
        try {
            return run(context, call);
        } catch (UnsupportedOperationException absent) {
            throw (NoSuchMethodException) new NoSuchMethodException(name).initCause(absent);
        } catch (IllegalArgumentException refused) {
            throw failure(refused);
        }
    }

    @Override
    public <T> @Nullable T getInterface(Class<T> type) {
        return getInterface(prepare(context).globals(), type);
    }

    @Override
    public <T> @Nullable T getInterface(@Nullable Object receiver, @Nullable Class<T> type) {
        if (type == null || !type.isInterface()) {
            throw new IllegalArgumentException(type + " is not an interface");
        }
        Value object = scriptObject(receiver);
        for (Method method : type.getMethods()) {
            boolean needed = Modifier.isAbstract(method.getModifiers())
                    && !method.getName().equals("equals");
            if (needed && !object.canExecute() && !object.canInvokeMember(method.getName())) {
                return null;
            }
        }
        return object.as(type);
    }

    private static Value scriptObject(@Nullable Object receiver) {
        if (receiver instanceof Value value) {
            return value;
        }
        throw new IllegalArgumentException(receiver + " is not an object of a script");
    }

    /** Closes the context of the engine's current bindings. */
    @Override
    public void close() {
        GuestBindings guest = find(context.getBindings(ScriptContext.ENGINE_SCOPE));
        if (guest != null) {
            guest.close();
        }
    }

    private static String read(Reader script) throws ScriptException {
        StringWriter text = new StringWriter();
        try {
            script.transferTo(text);
        } catch (IOException e) {
            throw new ScriptException(e);
        }
        return text.toString();
    }

    private static ScriptException failure(RuntimeException cause) {
        SourceSection at = cause instanceof GuestException error ? error.getSourceLocation() : null;
        ScriptException failure = at == null
                ? new ScriptException(cause.getMessage())
                : new ScriptException(
                        cause.getMessage(), at.getSource().getName(), at.getStartLine(), at.getStartColumn());
        failure.initCause(cause);
        return failure;
    }
}
