package dev.praline.tools.profiler;

import org.jspecify.annotations.Nullable;

/** A function of the program, with its samples. A sample counts once to the total, however deep the recursion. */
final class GuestFunction {
    final String name;

    /** As {@code file:line}, or empty for a builtin. */
    final String location;

    double self;
    double selfCompiled;
    double total;

    /** The last stack that counted to the total. */
    long countedIn;

    /** Its place on the stack that is being added, if it is on it. */
    @Nullable
    CallPath onStack;

    GuestFunction(String name, String location) {
        this.name = name;
        this.location = location;
    }
}
