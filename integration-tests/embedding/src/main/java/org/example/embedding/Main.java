package org.example.embedding;

import dev.praline.embed.Context;
import dev.praline.exception.GuestException;
import dev.praline.embed.HostAccess;
import dev.praline.embed.Value;
import javax.script.Invocable;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineManager;

/** Runs a rule until it is compiled, tries to leave the sandbox, and uses a script engine. */
public final class Main {
    private Main() {}

    static final class Prices {
        @HostAccess.Export
        public int of(String item) {
            return item.length();
        }
    }

    interface Rule {
        int apply(Prices prices, int count);
    }

    public static void main(String[] arguments) throws Exception {
        Context.Builder builder = Context.newBuilder()
                .option("sync-compilation", "true")
                .option("on-compile-failure", "throw");
        try (Context context = builder.build()) {
            context.eval("lox", "fun rule(p, n) { return p.of(\"tea\") * n; } fun leave(p) { p.getClass(); }");
            Value globals = context.getBindings("lox");
            Rule rule = globals.getMember("rule").as(Rule.class);
            long total = 0;
            for (int i = 0; i < 30_000; i++) {
                total += rule.apply(new Prices(), 5);
            }
            System.out.println("total " + total);
            try {
                globals.invokeMember("leave", new Prices());
            } catch (GuestException e) {
                System.out.println(e.getMessage());
            }
        }
        ScriptEngine engine = new ScriptEngineManager().getEngineByName("lox");
        engine.eval("fun twice(n) { return 2 * n; }");
        System.out.println("script " + ((Invocable) engine).invokeFunction("twice", 21));
    }
}
