package dev.praline.processor.mirror;

/** A string from an annotation, with its place. */
public record Text(String value, Location location) {
    public Mistake mistake(String message) {
        return location.mistake(message);
    }
}
