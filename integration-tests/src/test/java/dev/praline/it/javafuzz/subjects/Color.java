package dev.praline.it.javafuzz.subjects;

/** An enum with a constant that has a class of its own. */
public enum Color {
    RED,
    GREEN {
        @Override
        public int shade(int value) {
            return -value;
        }
    },
    BLUE;

    public static Color of(int value) {
        return value % 3 == 0 ? RED : value > 0 ? GREEN : BLUE;
    }

    public int shade(int value) {
        return value + 1;
    }
}
