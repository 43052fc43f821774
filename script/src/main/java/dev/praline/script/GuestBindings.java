package dev.praline.script;

import dev.praline.embed.Context;
import dev.praline.embed.HostAccess;
import dev.praline.embed.Value;
import dev.praline.source.Source;
import java.util.AbstractMap;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import javax.script.Bindings;
import javax.script.ScriptContext;
import org.jspecify.annotations.Nullable;

/**
 * Bindings that are the globals of a context, which starts when a script first needs it. A value that is put becomes a
 * global if the language can have such a one, and a polyglot binding in any case.
 */
final class GuestBindings extends AbstractMap<String, @Nullable Object> implements Bindings, AutoCloseable {
    /** Names with this prefix, or that of {@code javax.script}'s own, are hidden from scripts. */
    static final String RESERVED = "praline.";

    final String language;

    private final Consumer<Context.Builder> settings;
    private final ScriptStreams streams = new ScriptStreams();
    private final Map<String, @Nullable Object> given = new LinkedHashMap<>();

    /** What was taken over from the global scope, or from bindings of another kind. */
    private final Map<String, @Nullable Object> mirrored = new HashMap<>();

    /** Each global as it was when Java last set or saw it, so that a change by a script shows. */
    private final Map<String, @Nullable Value> seen = new HashMap<>();

    /** By compiled script. */
    private final Map<Object, Value> programs = new WeakHashMap<>();

    /** They are read only when asked for by name, as reading one can slow the context down, by tracking its frames. */
    private Set<String> builtins = Set.of();

    private @Nullable Context context;
    private @Nullable Value globals;

    GuestBindings(String language, Consumer<Context.Builder> settings) {
        this.language = language;
        this.settings = settings;
    }

    Context context() {
        if (context == null) {
            Context.Builder builder = Context.newBuilder();
            settings.accept(builder);
            Object policy = given.getOrDefault(
                    LanguageEngineFactory.HOST_ACCESS, mirrored.get(LanguageEngineFactory.HOST_ACCESS));
            if (policy instanceof HostAccess own) {
                builder.hostAccess(own);
            }
            context = streams.connect(builder).build();
            defineAllOrClose(context);
        }
        return context;
    }

    /** A context that refuses one value is dropped, so that no script runs with only some of them. */
    private void defineAllOrClose(Context started) {
        try {
            builtins = globalNames();
            mirrored.forEach(this::define);
            given.forEach(this::define);
        } catch (RuntimeException refusal) {
            context = null;
            globals = null;
            seen.clear();
            started.close();
            throw refusal;
        }
    }

    Value globals() {
        if (globals == null) {
            globals = context().getBindings(language);
        }
        return globals;
    }

    Value parsed(Object script, Source source) {
        return programs.computeIfAbsent(script, unused -> context().parse(source));
    }

    /** Takes over a script context's streams, and those of its attributes that have changed. */
    void attach(ScriptContext scriptContext) {
        streams.current = scriptContext;
        Bindings engineScope = scriptContext.getBindings(ScriptContext.ENGINE_SCOPE);
        Bindings globalScope = scriptContext.getBindings(ScriptContext.GLOBAL_SCOPE);
        if (engineScope == this && mirrored.isEmpty() && (globalScope == null || globalScope.isEmpty())) {
            return;
        }
        Map<String, @Nullable Object> visible = new HashMap<>(globalScope == null ? Map.of() : globalScope);
        if (engineScope != this) {
            visible.putAll(engineScope);
        }
        visible.keySet().removeAll(given.keySet());
        for (String name : List.copyOf(mirrored.keySet())) {
            if (!visible.containsKey(name)) {
                mirrored.remove(name);
                if (engineScope == this && isSetByScript(name)) {
                    context().getPolyglotBindings().removeMember(name);
                } else {
                    undefine(name);
                }
            }
        }
        visible.forEach((name, value) -> {
            if (!mirrored.containsKey(name) || mirrored.get(name) != value) {
                // What a script has set is in the engine scope, which hides the global one.
                if (engineScope == this && isSetByScript(name)) {
                    context().getPolyglotBindings().putMember(name, value);
                } else {
                    define(name, value);
                }
                mirrored.put(name, value);
            }
        });
    }

    /** Copies the globals that a script has set to bindings of another kind. */
    void writeBack(ScriptContext scriptContext) {
        Bindings engineScope = scriptContext.getBindings(ScriptContext.ENGINE_SCOPE);
        if (engineScope != this) {
            for (String name : globalNames()) {
                if (isSetByScript(name)) {
                    Object value = get(name);
                    engineScope.put(name, value);
                    mirrored.put(name, value);
                    seen.put(name, global(name));
                }
            }
        }
    }

    private Set<String> globalNames() {
        return context == null || globals().isNull() ? Set.of() : globals().getMemberKeys();
    }

    private @Nullable Value global(String name) {
        return context == null || globals().isNull() ? null : globals().getMember(name);
    }

    private boolean isSetByScript(String name) {
        boolean untouchedBuiltin = builtins.contains(name) && !seen.containsKey(name);
        return !untouchedBuiltin && !isHidden(name) && !Objects.equals(global(name), seen.get(name));
    }

    private static boolean isHidden(String name) {
        return name.startsWith(RESERVED) || name.startsWith("javax.script.");
    }

    private void define(String name, @Nullable Object value) {
        if (context == null || isHidden(name)) {
            return;
        }
        context.getPolyglotBindings().putMember(name, value);
        try {
            if (globals().canPutMember(name)) {
                globals().putMember(name, value);
            }
        } catch (IllegalArgumentException notSuchAGlobal) {
            // SimpleLanguage's globals are all functions, for one. It imports other values.
        }
        seen.put(name, global(name));
    }

    /** A global that cannot be removed is set to null, and counts as absent while it stays so. */
    private void undefine(String name) {
        if (context != null && !isHidden(name)) {
            try {
                if (!globals().isNull()) {
                    globals().removeMember(name);
                }
            } catch (UnsupportedOperationException fixed) {
                define(name, null);
            }
            context.getPolyglotBindings().removeMember(name);
            seen.put(name, global(name));
        }
    }

    private static String checked(@Nullable Object key) {
        if (((String) Objects.requireNonNull(key)).isEmpty()) {
            throw new IllegalArgumentException("A name cannot be empty");
        }
        return (String) key;
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        String name = checked(key);
        return given.containsKey(name) || isSetByScript(name);
    }

    /** What was put comes back as the same object, until a script changes it. */
    @Override
    public @Nullable Object get(@Nullable Object key) {
        String name = checked(key);
        if (isHidden(name) || (seen.containsKey(name) && !isSetByScript(name))) {
            return given.get(name);
        }
        Value global = global(name);
        return global == null ? given.get(name) : global.as(Object.class);
    }

    @Override
    public @Nullable Object put(String name, @Nullable Object value) {
        if (checked(name).equals(LanguageEngineFactory.HOST_ACCESS)) {
            if (context != null) {
                throw new IllegalStateException(name + " must be put before the first script runs");
            } else if (!(value instanceof HostAccess)) {
                throw new IllegalArgumentException(name + " takes a HostAccess, not " + value);
            }
        }
        Object old = get(name);
        define(name, value);
        given.put(name, value);
        mirrored.remove(name);
        return old;
    }

    @Override
    public @Nullable Object remove(@Nullable Object key) {
        Object old = get(key);
        given.remove(key);
        mirrored.remove(key);
        undefine(checked(key));
        return old;
    }

    @Override
    public void clear() {
        keySet().stream().toList().forEach(this::remove);
    }

    /** A copy. */
    @Override
    public Set<Entry<String, @Nullable Object>> entrySet() {
        Map<String, @Nullable Object> all = new LinkedHashMap<>(given);
        for (String name : globalNames()) {
            if (containsKey(name)) {
                all.put(name, get(name));
            }
        }
        return Collections.unmodifiableMap(all).entrySet();
    }

    @Override
    public void close() {
        if (context != null) {
            context.close();
        }
    }
}
