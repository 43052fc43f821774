package dev.praline.script;

import dev.praline.embed.Context;
import dev.praline.embed.LanguageInfo;
import java.lang.module.ModuleDescriptor;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineFactory;
import org.jspecify.annotations.Nullable;

/** Makes the engines of one language. Its engines are {@code Invocable}, {@code Compilable} and {@code AutoCloseable}. */
public class LanguageEngineFactory implements ScriptEngineFactory {
    /** The attribute that sets an engine's {@link dev.praline.embed.HostAccess}. Put it before the first script runs. */
    public static final String HOST_ACCESS = "praline.hostAccess";

    private final List<String> ids;
    private final String name;

    /** Throws {@link IllegalArgumentException} if no language has this id. */
    public LanguageEngineFactory(String id) {
        this(List.of(id));
    }

    /** @param ids one id, or none for a factory that no name leads to */
    LanguageEngineFactory(List<String> ids) {
        this.ids = ids;
        this.name = ids.isEmpty() ? "no language" : LanguageInfo.of(ids.get(0)).name();
    }

    @Override
    public ScriptEngine getScriptEngine() {
        return getScriptEngine(builder -> {});
    }

    /** An engine whose contexts have other settings, such as a time limit. Their streams are the script context's. */
    public ScriptEngine getScriptEngine(Consumer<Context.Builder> settings) {
        if (ids.isEmpty()) {
            throw new IllegalStateException("No Praline language is installed");
        }
        return new LanguageEngine(this, ids.get(0), settings);
    }

    @Override
    public String getEngineName() {
        return "Praline " + name;
    }

    @Override
    public String getEngineVersion() {
        Class<?> own = LanguageEngineFactory.class;
        return Optional.ofNullable(own.getModule().getDescriptor())
                .flatMap(ModuleDescriptor::rawVersion)
                .orElse(Objects.toString(own.getPackage().getImplementationVersion(), "unknown"));
    }

    @Override
    public List<String> getExtensions() {
        return ids;
    }

    @Override
    public List<String> getMimeTypes() {
        return ids.stream().map(id -> "application/x-" + id).toList();
    }

    @Override
    public List<String> getNames() {
        return ids.isEmpty() ? ids : List.of(ids.get(0), name);
    }

    @Override
    public String getLanguageName() {
        return name;
    }

    @Override
    public String getLanguageVersion() {
        return "unknown";
    }

    /** {@code THREADING} is null: an engine is for one thread at a time. */
    @Override
    public @Nullable Object getParameter(String key) {
        return switch (key) {
            case ScriptEngine.ENGINE -> getEngineName();
            case ScriptEngine.ENGINE_VERSION -> getEngineVersion();
            case ScriptEngine.LANGUAGE -> getLanguageName();
            case ScriptEngine.LANGUAGE_VERSION -> getLanguageVersion();
            case ScriptEngine.NAME -> ids.isEmpty() ? null : ids.get(0);
            default -> null;
        };
    }

    @Override
    public String getMethodCallSyntax(String object, String method, String... arguments) {
        throw unknownSyntax();
    }

    @Override
    public String getOutputStatement(String text) {
        throw unknownSyntax();
    }

    @Override
    public String getProgram(String... statements) {
        throw unknownSyntax();
    }

    private UnsupportedOperationException unknownSyntax() {
        return new UnsupportedOperationException("Praline does not know the syntax of " + name);
    }
}
