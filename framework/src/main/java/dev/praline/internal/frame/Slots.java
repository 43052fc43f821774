package dev.praline.internal.frame;

import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.CompilationFinal;
import org.jspecify.annotations.Nullable;

/**
 * The storage of a frame. A slot has a tag and 64 bits in {@link #primitives}, and a reference. Of the bits and the
 * reference, the one that the tag does not name is zero.
 */
public abstract class Slots {
    public static final byte OBJECT = 0;
    public static final byte LONG = 1;
    public static final byte INT = 2;
    public static final byte DOUBLE = 3;
    public static final byte FLOAT = 4;
    public static final byte BOOLEAN = 5;
    public static final byte BYTE = 6;
    public static final byte ILLEGAL = 7;

    public final Object[] arguments;

    // Only on-stack replacement swaps the arrays, and only of a frame that nothing has captured.
    @CompilationFinal
    public @Nullable Object[] references;

    @CompilationFinal
    public long[] primitives;

    /**
     * The array of auxiliary slots, once one is set. In a loop's copy of a frame, it is the original frame instead: a
     * field for that alone would make every frame larger.
     */
    public @Nullable Object auxiliary;

    protected Slots(Object[] arguments, @Nullable Object[] references, long[] primitives) {
        this.arguments = arguments;
        this.references = references;
        this.primitives = primitives;
    }

    /** Copies a slot to the same place in another frame. With a constant tag, its unused half is a constant too. */
    public static void transfer(Slots from, Slots to, int slot, long tag) {
        to.write(slot, tag, tag == OBJECT ? 0 : from.bits(slot), tag == OBJECT ? from.references[slot] : null);
    }

    /** Makes one frame use the storage of another. */
    public static void share(Slots from, Slots to) {
        to.references = from.references;
        to.primitives = from.primitives;
    }

    /** The frame that this one stands in for in a compiled loop, or else itself. */
    public final Slots original() {
        return auxiliary instanceof Slots original ? original : this;
    }

    protected final long tag(int slot) {
        return primitives[2 * slot];
    }

    protected final long bits(int slot) {
        return primitives[2 * slot + 1];
    }

    protected final void write(int slot, long tag, long bits, @Nullable Object reference) {
        primitives[2 * slot] = tag;
        primitives[2 * slot + 1] = bits;
        references[slot] = reference;
    }

    protected final void writeBits(int slot, long tag, long bits) {
        // The test spares the interpreter a reference store, and folds for a frame that is not allocated.
        if (tag(slot) != tag || CompilerDirectives.inCompiledCode()) {
            write(slot, tag, bits, null);
        } else {
            primitives[2 * slot + 1] = bits;
        }
    }
}
