package dev.praline.frame;

import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.internal.frame.Slots;

/** What a slot holds. */
public enum FrameSlotKind {
    Object(Slots.OBJECT),
    Long(Slots.LONG),
    Int(Slots.INT),
    Double(Slots.DOUBLE),
    Float(Slots.FLOAT),
    Boolean(Slots.BOOLEAN),
    Byte(Slots.BYTE),
    /** Nothing: the slot was cleared or, in a descriptor, has no kind yet. */
    Illegal(Slots.ILLEGAL);

    @CompilationFinal(dimensions = 1)
    private static final FrameSlotKind[] BY_TAG = values();

    /** The kind as {@link Frame#getTag} reports it. */
    public final byte tag;

    FrameSlotKind(byte tag) {
        this.tag = tag;
    }

    /** The kind with this {@link #tag}. A constant tag gives a constant in compiled code. */
    public static FrameSlotKind fromTag(byte tag) {
        return BY_TAG[tag];
    }
}
