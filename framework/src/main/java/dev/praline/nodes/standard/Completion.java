package dev.praline.nodes.standard;

/**
 * A jump: {@code break}, {@code continue} or {@code return}. Handing it up as a result is far cheaper in the interpreter
 * than throwing it. In compiled code it is a constant or never allocated, so every test of it folds.
 */
public final class Completion {
    public static final Completion BREAK = new Completion("break");
    public static final Completion CONTINUE = new Completion("continue");

    /** What the function returns. */
    public final Object result;

    /** A return. */
    public Completion(Object result) {
        this.result = result;
    }
}
