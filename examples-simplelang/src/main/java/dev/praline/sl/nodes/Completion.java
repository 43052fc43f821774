package dev.praline.sl.nodes;

import dev.praline.sl.runtime.SlNull;

/**
 * A jump: {@code break}, {@code continue} or {@code return}. Handing it up as a result is far cheaper in the interpreter
 * than throwing it. In compiled code it is a constant or never allocated, so every test of it folds.
 */
public final class Completion {
    public static final Completion BREAK = new Completion(SlNull.INSTANCE);
    public static final Completion CONTINUE = new Completion(SlNull.INSTANCE);

    /** What the function returns. */
    public final Object result;

    /** A return. */
    public Completion(Object result) {
        this.result = result;
    }
}
