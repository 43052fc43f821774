package dev.praline.tiny.runtime;

/** The value of a function that ends without {@code return}. */
public enum Nothing {
    VALUE;

    @Override
    public String toString() {
        return "nothing";
    }
}
