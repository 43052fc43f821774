package dev.praline.internal.diagnostics;

import dev.praline.internal.runtime.Engine;
import dev.praline.internal.runtime.RuntimeOptions;
import dev.praline.options.OptionValues;
import java.io.PrintStream;

/** Gives an engine the listeners that its options ask for. */
public final class Diagnostics {
    private Diagnostics() {}

    /** Throws {@link IllegalArgumentException} if dumps could not be made. */
    public static void attach(Engine engine, OptionValues options, PrintStream log) {
        // Making the compiler checks where its dumps are to go.
        if (RuntimeOptions.asksForDumps(options) && (!engine.compiles() || engine.compiler() == null)) {
            throw new IllegalArgumentException("There are no graphs to dump without a compiler. "
                    + "Choose a back end that compiles, and put praline-partial-evaluator on the class path.");
        }
        engine.addListener(new Tracer(options, log));
        if (options.hasBeenSet(RuntimeOptions.EXPLAIN)) {
            engine.addListener(new ExplanationPrinter(engine, options, log));
        }
        if (options.get(RuntimeOptions.ON_COMPILE_FAILURE) == RuntimeOptions.FailureAction.DIAGNOSE) {
            engine.addListener(new FailureArchive(options, log));
        }
    }
}
