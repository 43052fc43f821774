package dev.praline.frame;

/** A slot was read as a kind that it does not hold. */
public final class FrameSlotTypeException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    FrameSlotTypeException(int slot, FrameSlotKind expected, FrameSlotKind actual) {
        super("Frame slot " + slot + " was read as " + expected + " but holds " + actual);
    }
}
