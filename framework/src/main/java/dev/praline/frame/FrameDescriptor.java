package dev.praline.frame;

import dev.praline.Assumption;
import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.CompilerDirectives.CompilationFinal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The slots that the frames of one root have. */
public final class FrameDescriptor {
    private static final Object[] NO_REFERENCES = {};
    private static final long[] NO_PRIMITIVES = {};

    private final int size;
    private final @Nullable Object defaultValue;
    private final @Nullable Object info;

    @CompilationFinal(dimensions = 1)
    private final Slot[] slots;

    @CompilationFinal(dimensions = 1)
    private final FrameSlotKind[] kinds;

    @CompilationFinal
    private volatile Assumption kindsUnchanged = newKindsAssumption();

    private final Assumption neverCaptured = Assumption.create("no frame was materialized");
    private final Map<Object, Integer> auxiliarySlots = new HashMap<>();

    private record Slot(
            FrameSlotKind kind,
            @Nullable Object name,
            @Nullable Object info) {}

    /** A descriptor with no slots. */
    public FrameDescriptor() {
        this(new Builder());
    }

    private FrameDescriptor(Builder builder) {
        slots = builder.slots.toArray(new Slot[0]);
        size = slots.length;
        defaultValue = builder.defaultValue;
        info = builder.info;
        kinds = new FrameSlotKind[size];
        for (int slot = 0; slot < size; slot++) {
            kinds[slot] = slots[slot].kind;
        }
    }

    public static Builder newBuilder() {
        return new Builder();
    }

    /** A frame whose slots all hold the default value, as objects. Call targets create their own. */
    public VirtualFrame createFrame(Object[] arguments) {
        if (size == 0) {
            return new MaterializedFrame(this, arguments, NO_REFERENCES, NO_PRIMITIVES);
        }
        @Nullable Object[] references = new Object[size];
        if (defaultValue != null) {
            Arrays.fill(references, defaultValue);
        }
        return new MaterializedFrame(this, arguments, references, new long[2 * size]);
    }

    public int getNumberOfSlots() {
        return size;
    }

    /** What every slot of a new frame holds. */
    public @Nullable Object getDefaultValue() {
        return defaultValue;
    }

    /** What {@link Builder#info} was given. For a constant descriptor, a constant in compiled code. */
    public @Nullable Object getInfo() {
        return info;
    }

    /** The name that the slot was added with. It folds for a constant descriptor and slot. */
    public @Nullable Object getSlotName(int slot) {
        return slots[slot].name;
    }

    /** The information that the slot was added with. It folds for a constant descriptor and slot. */
    public @Nullable Object getSlotInfo(int slot) {
        return slots[slot].info;
    }

    /** The language's own note of how it writes the slot; a constant in compiled code. It says nothing of any frame. */
    public FrameSlotKind getSlotKind(int slot) {
        if (CompilerDirectives.isPartialEvaluationConstant(this) && !kindsUnchanged.isValid()) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
        }
        return kinds[slot];
    }

    /** Changes the note of {@link #getSlotKind}. A new kind discards the code that has read any of the notes. */
    public void setSlotKind(int slot, FrameSlotKind kind) {
        if (getSlotKind(slot) != kind) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            changeKind(slot, kind);
        }
    }

    private synchronized void changeKind(int slot, FrameSlotKind kind) {
        kinds[slot] = kind;
        Assumption old = kindsUnchanged;
        kindsUnchanged = newKindsAssumption();
        old.invalidate();
    }

    private static Assumption newKindsAssumption() {
        return Assumption.create("the kinds of the frame slots");
    }

    /** The index of an object slot that can be added while frames already exist. */
    @Boundary
    public synchronized int findOrAddAuxiliarySlot(Object key) {
        auxiliarySlots.putIfAbsent(key, auxiliarySlots.size());
        return auxiliarySlots.get(key);
    }

    /** A snapshot of the keys given to {@link #findOrAddAuxiliarySlot}, with their indices. */
    @Boundary
    public synchronized Map<Object, Integer> getAuxiliarySlots() {
        return Map.copyOf(auxiliarySlots);
    }

    /** Whether any frame of this descriptor was materialized. Compiled code that saw false is discarded when one is. */
    public boolean hasMaterializedFrames() {
        return !neverCaptured.isValid();
    }

    void noteCapture() {
        if (neverCaptured.isValid()) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            neverCaptured.invalidate();
        }
    }

    /** Collects the slots of a descriptor. */
    public static final class Builder {
        private final List<Slot> slots = new ArrayList<>();
        private @Nullable Object defaultValue;
        private @Nullable Object info;

        private Builder() {}

        /** Adds a slot and returns its index. */
        public int addSlot(FrameSlotKind kind, @Nullable Object name, @Nullable Object info) {
            slots.add(new Slot(kind, name, info));
            return slots.size() - 1;
        }

        /** Adds nameless slots and returns the index of the first. */
        public int addSlots(int count, FrameSlotKind kind) {
            slots.addAll(Collections.nCopies(count, new Slot(kind, null, null)));
            return slots.size() - count;
        }

        /** What every slot of a new frame holds. The default is null. */
        public Builder defaultValue(@Nullable Object value) {
            defaultValue = value;
            return this;
        }

        /** Attaches a value of the language's, such as the function's scope. */
        public Builder info(@Nullable Object value) {
            info = value;
            return this;
        }

        public FrameDescriptor build() {
            return new FrameDescriptor(this);
        }
    }
}
