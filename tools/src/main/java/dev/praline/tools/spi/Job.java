package dev.praline.tools.spi;

import dev.praline.embed.Context;

/** What the launcher runs in its context, on the program's thread: a program, or the REPL. */
public interface Job {
    /** Changes what the job needs of the context, which does not exist yet. */
    default void configure(Context.Builder builder) {}

    void run(Context context) throws LaunchException;

    /** Whether it waits for the user between calls, so that the time limit holds for each and not for the whole. */
    default boolean isInteractive() {
        return false;
    }
}
