package dev.praline.internal.compiler;

/** Carries a result that a typed entry cannot return. Its direct caller always catches it. */
public final class UnfitResult extends RuntimeException {
    private static final long serialVersionUID = 1;

    public final transient Object value;

    public UnfitResult(Object value) {
        super(null, null, false, false);
        this.value = value;
    }
}
