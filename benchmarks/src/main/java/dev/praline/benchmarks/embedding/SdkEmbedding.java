package dev.praline.benchmarks.embedding;

import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.Value;

/** The Graal SDK, with whichever SimpleLanguage the JVM has. */
final class SdkEmbedding implements Embedding {
    private final Context context;

    private static final class Shared {
        static final Engine ENGINE = Engine.create("sl");
    }

    /** @param sharesEngine whether all contexts have one engine, which then keeps parsed sources and compiled code */
    SdkEmbedding(boolean sharesEngine) {
        Context.Builder builder = Context.newBuilder("sl").allowHostAccess(HostAccess.ALL);
        context = (sharesEngine ? builder.engine(Shared.ENGINE) : builder).build();
    }

    @Override
    public long eval(String script) {
        return context.eval("sl", script).asLong();
    }

    @Override
    public Callee function(String name) {
        Value function = context.getBindings("sl").getMember(name);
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
