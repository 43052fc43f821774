package dev.praline.internal.embed;

/** One outermost call of a thread into a context. */
record Visit(Visitor visitor, int number) {
    boolean isRunning() {
        return visitor.currentVisit() == number;
    }

    // Written out, as a record's own methods take tens of milliseconds to link.
    boolean isSameAs(Visit other) {
        return visitor == other.visitor && number == other.number;
    }
}
