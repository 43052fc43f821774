package dev.praline.it.javafuzz.subjects;

/** A signal that a handler can tell from others. */
public final class Alarm extends Signal {
    private static final long serialVersionUID = 1;

    public Alarm(int code) {
        super(code, "alarm");
    }
}
