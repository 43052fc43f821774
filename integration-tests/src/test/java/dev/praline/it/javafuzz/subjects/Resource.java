package dev.praline.it.javafuzz.subjects;

/** Something to close, which sometimes fails. */
public record Resource(Subject owner, int number) implements AutoCloseable {
    @Override
    public void close() {
        owner.log(number);
        if (Subject.rarely(number)) {
            throw new Alarm(number);
        }
    }
}
