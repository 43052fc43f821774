package dev.praline.benchmarks;

import dev.praline.embed.Context;
import dev.praline.embed.Value;
import dev.praline.source.Source;
import java.util.Map;

/** A program in a Praline context with the launcher's settings, except that a failed compilation is an error. */
public final class PralineGuest implements Guest {
    private static final String LANGUAGE = "sl";

    private final Context context;
    private final Value run;

    public PralineGuest(String program, Map<String, String> options) {
        context = Context.newBuilder()
                .option("max-call-depth", "200000")
                .option("on-compile-failure", "throw")
                .options(options)
                .build();
        context.eval(Source.newBuilder(LANGUAGE, program, "benchmark.sl").build());
        run = function("run");
    }

    public Value function(String name) {
        return context.lookup(LANGUAGE, name).orElseThrow();
    }

    @Override
    public long run() {
        return run.execute().asLong();
    }

    @Override
    public void close() {
        context.close();
    }
}
