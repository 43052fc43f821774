package dev.praline.interop;

import dev.praline.CompilerDirectives.Boundary;
import org.jspecify.annotations.Nullable;

/** A call has too few or too many arguments. */
public final class ArityException extends InteropException {
    private static final long serialVersionUID = 1;

    private final int expectedMinArity;
    private final int expectedMaxArity;
    private final int actualArity;

    private ArityException(int expectedMinArity, int expectedMaxArity, int actualArity, @Nullable Throwable cause) {
        super(cause);
        this.expectedMinArity = expectedMinArity;
        this.expectedMaxArity = expectedMaxArity;
        this.actualArity = actualArity;
    }

    public static ArityException create(int expectedMinArity, int expectedMaxArity, int actualArity) {
        return new ArityException(expectedMinArity, expectedMaxArity, actualArity, null);
    }

    public static ArityException create(int expectedMinArity, int expectedMaxArity, int actualArity, Throwable cause) {
        return new ArityException(expectedMinArity, expectedMaxArity, actualArity, cause);
    }

    public int getExpectedMinArity() {
        return expectedMinArity;
    }

    /** Negative if there is no maximum. */
    public int getExpectedMaxArity() {
        return expectedMaxArity;
    }

    /** Negative if it is not known. */
    public int getActualArity() {
        return actualArity;
    }

    @Override
    @Boundary
    public String getMessage() {
        String expected = expectedMaxArity < 0
                ? "at least " + expectedMinArity
                : expectedMaxArity == expectedMinArity
                        ? String.valueOf(expectedMinArity)
                        : expectedMinArity + " to " + expectedMaxArity;
        boolean one = expectedMinArity == 1 && expectedMaxArity <= 1;
        return "Expected " + expected + (one ? " argument" : " arguments")
                + (actualArity < 0 ? "" : " but got " + actualArity);
    }
}
