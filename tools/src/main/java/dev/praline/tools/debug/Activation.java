package dev.praline.tools.debug;

import dev.praline.frame.MaterializedFrame;
import dev.praline.instrumentation.EventContext;
import org.jspecify.annotations.Nullable;

/** A running call of a guest function. */
final class Activation {
    final MaterializedFrame frame;
    final @Nullable Activation caller;

    /** Counts calls from the program's start. Of the running ones, only the callers have a lower number. */
    final long serial;

    /** The statement that it last began. */
    EventContext place;

    Activation(MaterializedFrame frame, @Nullable Activation caller, long serial, EventContext place) {
        this.frame = frame;
        this.caller = caller;
        this.serial = serial;
        this.place = place;
    }
}
