package dev.praline.frame;

import dev.praline.CompilerDirectives;
import dev.praline.internal.frame.Slots;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The arguments and local variables of one activation.
 *
 * <p>A typed getter throws {@link FrameSlotTypeException} unless the slot holds that kind. Ask the frame, with
 * {@link #isLong} and its siblings: the descriptor's kind may have changed since this frame was written.
 *
 * <p>A typed setter gives the slot that kind. In compiled code, while the frame does not escape and slot indices are
 * constants, no frame exists: getters and setters move values between registers, and tests of a slot's kind fold.
 */
@SuppressWarnings("exports")
public abstract sealed class Frame extends Slots permits VirtualFrame {
    private final FrameDescriptor descriptor;

    Frame(FrameDescriptor descriptor, Object[] arguments, @Nullable Object[] references, long[] primitives) {
        super(arguments, references, primitives);
        this.descriptor = descriptor;
    }

    /** A constant in compiled code, unless the frame was made elsewhere, as a captured one is. */
    public final FrameDescriptor getFrameDescriptor() {
        return descriptor;
    }

    /** The call's arguments, not a copy. Compiled code that only reads them at constant indices has no array. */
    public final Object[] getArguments() {
        return arguments;
    }

    /** This frame, fit to be stored. Compiled code allocates it only if it really escapes. */
    public final MaterializedFrame materialize() {
        descriptor.noteCapture();
        if (auxiliary instanceof MaterializedFrame original) {
            Slots.share(this, original);
            return original;
        }
        return (MaterializedFrame) this;
    }

    /** What the slot holds, as a {@link FrameSlotKind#tag}. It folds wherever all paths have written the same kind. */
    public final byte getTag(int slot) {
        return (byte) tag(slot);
    }

    /** The slot's value, boxed if it is a primitive. */
    public final @Nullable Object getValue(int slot) {
        return switch (getTag(slot)) {
            case LONG -> getLong(slot);
            case INT -> getInt(slot);
            case DOUBLE -> getDouble(slot);
            case FLOAT -> getFloat(slot);
            case BOOLEAN -> getBoolean(slot);
            case BYTE -> getByte(slot);
            default -> getObject(slot);
        };
    }

    public final boolean isObject(int slot) {
        return tag(slot) == OBJECT;
    }

    public final @Nullable Object getObject(int slot) {
        expect(slot, OBJECT);
        return references[slot];
    }

    public final void setObject(int slot, @Nullable Object value) {
        write(slot, OBJECT, 0, value);
    }

    public final boolean isLong(int slot) {
        return tag(slot) == LONG;
    }

    public final long getLong(int slot) {
        return readBits(slot, LONG);
    }

    public final void setLong(int slot, long value) {
        writeBits(slot, LONG, value);
    }

    public final boolean isInt(int slot) {
        return tag(slot) == INT;
    }

    public final int getInt(int slot) {
        return (int) readBits(slot, INT);
    }

    public final void setInt(int slot, int value) {
        writeBits(slot, INT, value);
    }

    public final boolean isDouble(int slot) {
        return tag(slot) == DOUBLE;
    }

    public final double getDouble(int slot) {
        return Double.longBitsToDouble(readBits(slot, DOUBLE));
    }

    public final void setDouble(int slot, double value) {
        writeBits(slot, DOUBLE, Double.doubleToRawLongBits(value));
    }

    public final boolean isFloat(int slot) {
        return tag(slot) == FLOAT;
    }

    public final float getFloat(int slot) {
        return Float.intBitsToFloat((int) readBits(slot, FLOAT));
    }

    public final void setFloat(int slot, float value) {
        writeBits(slot, FLOAT, Float.floatToRawIntBits(value));
    }

    public final boolean isBoolean(int slot) {
        return tag(slot) == BOOLEAN;
    }

    public final boolean getBoolean(int slot) {
        return readBits(slot, BOOLEAN) != 0;
    }

    public final void setBoolean(int slot, boolean value) {
        writeBits(slot, BOOLEAN, value ? 1 : 0);
    }

    public final boolean isByte(int slot) {
        return tag(slot) == BYTE;
    }

    public final byte getByte(int slot) {
        return (byte) readBits(slot, BYTE);
    }

    public final void setByte(int slot, byte value) {
        writeBits(slot, BYTE, value);
    }

    /** Empties the slot. Clearing a variable that is dead spares compiled code from keeping its value. */
    public final void clear(int slot) {
        write(slot, ILLEGAL, 0, null);
    }

    /** Copies a slot's value and kind, without boxing. */
    public final void copy(int from, int to) {
        write(to, tag(from), bits(from), references[from]);
    }

    /** Exchanges the values and kinds of two slots, without boxing. */
    public final void swap(int first, int second) {
        long tag = tag(first);
        long bits = bits(first);
        Object reference = references[first];
        copy(second, first);
        write(second, tag, bits, reference);
    }

    /** The value of a slot from {@link FrameDescriptor#findOrAddAuxiliarySlot}, or null. */
    public final @Nullable Object getAuxiliarySlot(int slot) {
        return original().auxiliary instanceof Object[] values && slot < values.length ? values[slot] : null;
    }

    /** Sets a slot from {@link FrameDescriptor#findOrAddAuxiliarySlot}. */
    public final void setAuxiliarySlot(int slot, @Nullable Object value) {
        Slots holder = original();
        @Nullable Object[] values = (Object[]) holder.auxiliary;
        if (values == null || slot >= values.length) {
            values = values == null ? new Object[slot + 1] : Arrays.copyOf(values, slot + 1);
            holder.auxiliary = values;
        }
        values[slot] = value;
    }

    private long readBits(int slot, byte expected) {
        expect(slot, expected);
        return bits(slot);
    }

    private void expect(int slot, byte expected) {
        if (tag(slot) != expected) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            throw wrongKind(slot, expected);
        }
    }

    private FrameSlotTypeException wrongKind(int slot, byte expected) {
        return new FrameSlotTypeException(slot, FrameSlotKind.fromTag(expected), FrameSlotKind.fromTag(getTag(slot)));
    }
}
