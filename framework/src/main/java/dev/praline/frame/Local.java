package dev.praline.frame;

import dev.praline.source.SourceSection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A local variable, as tools see it. This one is a frame slot; a subclass may find the value elsewhere. */
public class Local {
    private final String name;
    private final int slot;

    public Local(String name, int slot) {
        this.name = name;
        this.slot = slot;
    }

    /**
     * The slots that have names. One whose {@linkplain FrameDescriptor#getSlotInfo info} is a {@link SourceSection}
     * counts only at positions inside that section.
     */
    public static List<Local> namedSlots(FrameDescriptor slots, @Nullable SourceSection position) {
        Map<String, Local> visible = new LinkedHashMap<>();
        for (int slot = 0; slot < slots.getNumberOfSlots(); slot++) {
            Object name = slots.getSlotName(slot);
            if (name != null && (!(slots.getSlotInfo(slot) instanceof SourceSection block) || holds(block, position))) {
                visible.put(name.toString(), new Local(name.toString(), slot));
            }
        }
        return List.copyOf(visible.values());
    }

    private static boolean holds(SourceSection block, @Nullable SourceSection position) {
        return position != null
                && position.getCharIndex() >= block.getCharIndex()
                && position.getCharIndex() < block.getCharEndIndex();
    }

    public final String getName() {
        return name;
    }

    /** The slot that holds the variable or leads to it, or -1 if it is reached in another way. */
    public final int getSlot() {
        return slot;
    }

    /** Whether it belongs to a function around the one that is running. */
    public boolean isInherited() {
        return false;
    }

    /** The value in this frame, or null if it has none yet. */
    public @Nullable Object read(Frame frame) {
        return frame.getTag(slot) == FrameSlotKind.Illegal.tag ? null : frame.getValue(slot);
    }

    /** Assigns a guest value, which is stored as an object. */
    public void write(Frame frame, Object value) {
        frame.setObject(slot, value);
    }
}
