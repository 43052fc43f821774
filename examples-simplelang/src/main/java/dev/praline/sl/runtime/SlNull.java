package dev.praline.sl.runtime;

/** The value of a missing argument or result. */
public final class SlNull {
    public static final SlNull INSTANCE = new SlNull();

    private SlNull() {}

    @Override
    public String toString() {
        return "NULL";
    }
}
