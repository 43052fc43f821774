package dev.praline.it.javafuzz.subjects;

/** A stackless exception, which can be virtual. */
public class Signal extends RuntimeException {
    public static final Signal SHARED = new Signal(-1, null);

    private static final long serialVersionUID = 1;

    public final int code;
    public final transient Object held;

    public Signal(int code, Object held) {
        super(null, null, false, false);
        this.code = code;
        this.held = held;
    }
}
