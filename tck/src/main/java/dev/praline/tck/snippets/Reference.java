package dev.praline.tck.snippets;

import dev.praline.tck.Outcome;
import dev.praline.tck.internal.Setup;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * What a snippet does with an input that is the first thing its tree sees, in the interpreter.
 *
 * @param signature the one that the input fits
 * @param complaint how the outcome breaks the snippet's declaration, if it does
 */
record Reference(
        Outcome outcome,
        Snippet.@Nullable Signature signature,
        @Nullable String complaint,
        TreeState state) {
    static Reference of(Setup interpreter, Snippet snippet, Input input) {
        try (Trial trial = new Trial(interpreter, snippet)) {
            Object[] arguments = trial.arguments(input);
            Snippet.Signature signature = snippet.signatureFor(arguments).orElse(null);
            AtomicBoolean fits = new AtomicBoolean();
            Outcome outcome = trial.call(
                    arguments,
                    result -> fits.set(signature != null && signature.result().includes(result)));
            boolean right = signature == null ? outcome.isGuestError() : fits.get() || snippet.allows(outcome);
            return new Reference(outcome, signature, right ? null : complaint(outcome, signature), trial.state());
        }
    }

    private static String complaint(Outcome outcome, Snippet.@Nullable Signature signature) {
        String expected = signature == null ? "a guest error, as no signature fits" : "the type " + signature.result();
        String advice =
                outcome.isInternalError() ? "\n    A Java exception leaked. Throw a GuestException in its place." : "";
        return "should give " + expected + ", but gave " + outcome + advice;
    }
}
