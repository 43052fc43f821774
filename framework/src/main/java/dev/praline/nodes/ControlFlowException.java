package dev.praline.nodes;

/**
 * Carries guest control flow, such as a non-local return. It has no stack trace. In compiled code, throwing one to a
 * handler in the same unit is a jump, and it is not allocated.
 */
public class ControlFlowException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public ControlFlowException() {
        super(null, null, false, false);
    }
}
