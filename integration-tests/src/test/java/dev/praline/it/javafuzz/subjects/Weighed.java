package dev.praline.it.javafuzz.subjects;

/** For interface calls and default methods. */
public interface Weighed {
    int weigh(int factor);

    default int twice(int factor) {
        return weigh(factor) + weigh(1);
    }
}
