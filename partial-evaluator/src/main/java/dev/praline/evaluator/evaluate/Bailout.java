package dev.praline.evaluator.evaluate;

/** The unit cannot be compiled. The message says why and where. */
public final class Bailout extends RuntimeException {
    private static final long serialVersionUID = 1;

    Bailout(String message) {
        super(message, null, false, false);
    }
}
