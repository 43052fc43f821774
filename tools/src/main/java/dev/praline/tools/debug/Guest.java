package dev.praline.tools.debug;

import dev.praline.exception.GuestException;
import dev.praline.instrumentation.Instrumenter;
import dev.praline.internal.embed.ContextState;
import dev.praline.internal.embed.LanguageSession;
import dev.praline.interop.InteropLibrary;
import dev.praline.interop.UnsupportedMessageException;
import dev.praline.nodes.RootNode;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** What the debugger asks of the languages, on the program's thread. A guest error becomes a {@link Refusal}. */
final class Guest {
    private static final InteropLibrary INTEROP = InteropLibrary.getUncached();
    private static final int MAX_DISPLAY_LENGTH = 10_000;

    private final ContextState context;
    private final Instrumenter instrumenter;
    private BooleanSupplier wanted = () -> true;

    Guest(ContextState context, Instrumenter instrumenter) {
        this.context = context;
        this.instrumenter = instrumenter;
    }

    /** Says for how long evaluations are of use, so that one that never ends does not keep the program. */
    void wantedWhile(BooleanSupplier condition) {
        wanted = condition;
    }

    /** Called at each statement of an evaluation. */
    void checkStillWanted() {
        if (!wanted.getAsBoolean()) {
            throw Refusal.of("The evaluation was abandoned");
        }
    }

    RootNode parse(Activation call, String expression) {
        return guarded(() -> {
            RootNode parsed = instrumenter.parseInline(call.place, expression);
            if (parsed == null) {
                throw Refusal.of("This language cannot evaluate expressions: it has no parse(InlineParsingRequest)");
            }
            return parsed;
        });
    }

    Object evaluate(Activation call, String expression) {
        RootNode parsed = parse(call, expression);
        return guarded(() -> parsed.execute(call.frame));
    }

    boolean test(RootNode condition, Activation call) {
        Object value = guarded(() -> condition.execute(call.frame));
        try {
            return INTEROP.asBoolean(value);
        } catch (UnsupportedMessageException e) {
            throw Refusal.of(display(call, value) + " is not a boolean");
        }
    }

    /** The globals of the call's language, as an object with members, if it shows them. */
    @Nullable
    Object globals(Activation call) {
        return language(call).scope();
    }

    /** The value as the call's language prints it, but with a string in quotes. */
    String display(Activation call, Object value) {
        String text = guarded(() -> language(call).display(value));
        String shown = text.length() > MAX_DISPLAY_LENGTH ? text.substring(0, MAX_DISPLAY_LENGTH) + "..." : text;
        return INTEROP.isString(value) ? '"' + shown + '"' : shown;
    }

    private LanguageSession language(Activation call) {
        return context.session(
                call.place.getInstrumentedSourceSection().getSource().getLanguage());
    }

    private <T> T guarded(ContextState.Task<T> task) {
        try {
            return context.enter(task);
        } catch (GuestException e) {
            throw Refusal.of(e);
        }
    }
}
