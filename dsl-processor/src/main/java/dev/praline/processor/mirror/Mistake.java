package dev.praline.processor.mirror;

import javax.lang.model.element.Element;

/** A misuse of the DSL. The message says what is wrong and what to change. */
public final class Mistake extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Location location;
    private final boolean mayResolveLater;

    Mistake(Location location, String message, boolean mayResolveLater) {
        super(message, null, false, false);
        this.location = location;
        this.mayResolveLater = mayResolveLater;
    }

    public static Mistake at(Element element, String message) {
        return Location.of(element).mistake(message);
    }

    public Location location() {
        return location;
    }

    public boolean mayResolveLater() {
        return mayResolveLater;
    }
}
