package org.example.standalone;

import dev.praline.embed.Context;
import dev.praline.embed.Value;

/** With default options, prints each tier that a function goes through as it gets hot and then meets a new type. */
public final class Main {
    private static final long PATIENCE_NANOS = 60_000_000_000L;

    private final Value function;
    private long calls;

    private Main(Value function) {
        this.function = function;
    }

    public static void main(String[] arguments) {
        try (Context context = Context.create()) {
            Main main = new Main(context.eval("probe", ""));
            main.heat(7L);
            main.heat("seven");
        }
    }

    private void heat(Object argument) {
        String tier = call(argument);
        System.out.println(tier);
        long start = System.nanoTime();
        while (!tier.startsWith("compiled") && System.nanoTime() - start < PATIENCE_NANOS) {
            tier = call(argument);
        }
        System.out.println(tier);
    }

    /** The node counts its calls in a private field, which compiled code must reach too. */
    private String call(Object argument) {
        String report = function.execute(argument).asString();
        String count = " " + ++calls;
        if (!report.endsWith(count)) {
            throw new AssertionError("Call" + count + " gave " + report);
        }
        return report.substring(0, report.length() - count.length());
    }
}
