package dev.praline.tools.spi;

import dev.praline.embed.Context;
import dev.praline.internal.embed.ContextState;

/**
 * Something that watches one run of a program. It is made from a {@link ToolRequest}, when one of its options is given.
 * Its constructor checks the options and claims the output files, and changes nothing outside the process.
 */
public interface Tool {
    /** Sets the options that the tool needs on the context, which does not exist yet. */
    default void configure(Context.Builder builder) {}

    /** Called on the program's thread, before any language has started or any source is parsed. */
    void start(Context context, ContextState internals) throws LaunchException;

    /**
     * Called once if {@link #start} returned, however the program ended, after its error is printed and the context is
     * closed. If Ctrl-C or the time limit finds the program stuck in Java code, another thread calls this instead.
     */
    void finish(int exitStatus) throws LaunchException;
}
