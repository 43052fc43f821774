package dev.praline.benchmarks.embedding;

import dev.praline.embed.HostAccess;
import dev.praline.script.LanguageEngineFactory;
import javax.script.Invocable;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineFactory;
import javax.script.ScriptEngineManager;
import javax.script.ScriptException;

/** {@code javax.script}, which names the function in each call. */
final class ScriptEmbedding implements Embedding {
    private static final ScriptEngineFactory FACTORY =
            new ScriptEngineManager().getEngineByName("sl").getFactory();

    private final ScriptEngine engine = FACTORY.getScriptEngine();

    ScriptEmbedding() {
        engine.put(LanguageEngineFactory.HOST_ACCESS, HostAccess.ALL);
    }

    @Override
    public long eval(String script) throws ScriptException {
        return (Long) engine.eval(script);
    }

    @Override
    public Callee function(String name) {
        Invocable invocable = (Invocable) engine;
        return new Callee() {
            @Override
            public long callForLong(Object... arguments) throws Exception {
                return (Long) invocable.invokeFunction(name, arguments);
            }

            @Override
            public String callForString(Object... arguments) throws Exception {
                return (String) invocable.invokeFunction(name, arguments);
            }
        };
    }

    @Override
    public void close() {
        try {
            ((AutoCloseable) engine).close();
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }
}
