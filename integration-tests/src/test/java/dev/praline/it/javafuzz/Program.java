package dev.praline.it.javafuzz;

import dev.praline.nodes.RootNode;
import java.util.function.Function;

/** A root under test, which keeps a record of what it does. */
public abstract class Program extends RootNode {
    protected Program() {
        super(null);
    }

    /** Makes one call with the input's arguments, and returns all that the call did, as text. */
    public abstract String observe(Function<Object[], Object> call, Input input);
}
