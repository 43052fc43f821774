package dev.praline.interop;

/** A ready-made null for a language, which keeps one instance in a static final field. */
public final class NullValue implements IdentityObject {
    private final String name;

    /** @param name how the language spells it */
    public NullValue(String name) {
        this.name = name;
    }

    @Override
    public String toString() {
        return name;
    }
}
