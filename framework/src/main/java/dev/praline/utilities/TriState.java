package dev.praline.utilities;

/** A yes, a no, or no answer. */
public enum TriState {
    TRUE,
    FALSE,
    UNDEFINED;

    public static TriState valueOf(boolean value) {
        return value ? TRUE : FALSE;
    }
}
