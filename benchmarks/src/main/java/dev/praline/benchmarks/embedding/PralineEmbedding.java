package dev.praline.benchmarks.embedding;

import dev.praline.embed.Context;
import dev.praline.embed.HostAccess;
import dev.praline.embed.Value;

/** Praline's own API, with default options. */
final class PralineEmbedding implements Embedding {
    private final Context context =
            Context.newBuilder().hostAccess(HostAccess.ALL).build();

    @Override
    public long eval(String script) {
        return context.eval("sl", script).asLong();
    }

    @Override
    public Callee function(String name) {
        Value function = context.lookup("sl", name).orElseThrow();
        return new Callee() {
            @Override
            public long callForLong(Object... arguments) {
                return function.execute(arguments).asLong();
            }

            @Override
            public String callForString(Object... arguments) {
                return function.execute(arguments).asString();
            }
        };
    }

    @Override
    public void close() {
        context.close();
    }
}
