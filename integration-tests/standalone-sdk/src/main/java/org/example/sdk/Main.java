package org.example.sdk;

import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Value;

/** Prints the installed languages, and then the tiers that a function goes through as it gets hot. */
public final class Main {
    private static final long PATIENCE_NANOS = 60_000_000_000L;

    private Main() {}

    public static void main(String[] arguments) {
        try (Context context = Context.newBuilder()
                .option("engine.WarnInterpreterOnly", "false")
                .build()) {
            System.out.println(context.getEngine().getLanguages().keySet());
            Value function = context.eval("probe", "");
            String tier = tierOf(function);
            System.out.println(tier);
            long start = System.nanoTime();
            while (!tier.equals("compiled") && System.nanoTime() - start < PATIENCE_NANOS) {
                tier = tierOf(function);
            }
            System.out.println(tier);
        }
    }

    private static String tierOf(Value function) {
        return function.execute(7L).asString().split(" ")[0];
    }
}
