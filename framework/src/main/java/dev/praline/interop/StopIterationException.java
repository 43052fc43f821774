package dev.praline.interop;

import dev.praline.CompilerDirectives.Boundary;
import org.jspecify.annotations.Nullable;

/** An iterator has no more elements. */
public final class StopIterationException extends InteropException {
    private static final long serialVersionUID = 1;

    private StopIterationException(@Nullable Throwable cause) {
        super(cause);
    }

    public static StopIterationException create() {
        return new StopIterationException(null);
    }

    public static StopIterationException create(Throwable cause) {
        return new StopIterationException(cause);
    }

    @Override
    @Boundary
    public String getMessage() {
        return "The iterator has no more elements";
    }
}
