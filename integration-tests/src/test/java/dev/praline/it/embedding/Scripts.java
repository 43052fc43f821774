package dev.praline.it.embedding;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.praline.embed.Context;
import dev.praline.embed.HostAccess;
import dev.praline.embed.Value;
import dev.praline.exception.GuestException;
import dev.praline.tck.Tier;

/** A context in which SimpleLanguage expressions can be tried on Java values. */
final class Scripts implements AutoCloseable {
    static final int THRESHOLD = 3;

    final Context context;

    Scripts(HostAccess policy) {
        this(policy, Tier.INTERPRETER);
    }

    Scripts(HostAccess policy, Tier tier) {
        context = Context.newBuilder()
                .hostAccess(policy)
                .option("backend", tier.backend())
                .option("compile-threshold", Integer.toString(THRESHOLD))
                .option("sync-compilation", "true")
                .option("on-compile-failure", "throw")
                .option("stress-deopt", tier.isStressed() ? "7" : "off")
                .build();
    }

    /** A function of {@code a} and {@code b}. */
    Value function(String body) {
        String name = "f" + Integer.toUnsignedString(body.hashCode());
        context.eval("sl", "function " + name + "(a, b) { " + body + " }");
        return context.lookup("sl", name).orElseThrow();
    }

    Object value(String expression, Object... arguments) {
        return function("return " + expression + ";").execute(arguments).as(Object.class);
    }

    String error(String expression, Object... arguments) {
        return assertThrows(GuestException.class, () -> value(expression, arguments), expression)
                .getMessage();
    }

    @Override
    public void close() {
        context.close();
    }
}
