package dev.praline.tiny.runtime;

/** The value of a statement, and of a variable whose assignment has not run. */
public enum Nothing {
    VALUE;

    @Override
    public String toString() {
        return "nothing";
    }
}
