package dev.praline.frame;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

class FrameTest {
    private final FrameDescriptor descriptor = twoSlots();
    private final VirtualFrame frame = descriptor.createFrame(new Object[0]);

    private static FrameDescriptor twoSlots() {
        FrameDescriptor.Builder builder = FrameDescriptor.newBuilder().defaultValue("unset");
        builder.addSlots(2, FrameSlotKind.Illegal);
        return builder.build();
    }

    @Test
    void aSlotHoldsWhatWasWrittenLast() {
        assertEquals("unset", frame.getValue(0));
        frame.setLong(0, Long.MIN_VALUE);
        assertEquals(Long.MIN_VALUE, frame.getValue(0));
        frame.setInt(0, -1);
        assertEquals(-1, frame.getValue(0));
        frame.setDouble(0, -0.0);
        assertEquals(-0.0, frame.getValue(0));
        frame.setFloat(0, -1.5f);
        assertEquals(-1.5f, frame.getValue(0));
        frame.setBoolean(0, true);
        assertEquals(true, frame.getValue(0));
        frame.setByte(0, (byte) -2);
        assertEquals((byte) -2, frame.getValue(0));
        frame.swap(0, 1);
        assertEquals(List.of("unset", (byte) -2), List.of(frame.getValue(0), frame.getValue(1)));
    }

    @Test
    void readingAnotherKindSaysWhatTheSlotHolds() {
        frame.setDouble(1, 1);
        assertEquals(
                "Frame slot 1 was read as Long but holds Double",
                assertThrows(FrameSlotTypeException.class, () -> frame.getLong(1))
                        .getMessage());
        frame.clear(1);
        assertThrows(FrameSlotTypeException.class, () -> frame.getValue(1));
    }

    @Test
    void auxiliarySlotsCanBeAddedToALiveFrame() {
        int first = descriptor.findOrAddAuxiliarySlot("first");
        frame.setAuxiliarySlot(first, 1);
        int second = descriptor.findOrAddAuxiliarySlot("second");
        assertNull(frame.getAuxiliarySlot(second));
        frame.setAuxiliarySlot(second, 2);
        assertEquals(1, frame.getAuxiliarySlot(descriptor.findOrAddAuxiliarySlot("first")));
    }

    @Test
    void theDescriptorKnowsWhetherAFrameWasMaterialized() {
        assertFalse(descriptor.hasMaterializedFrames());
        frame.materialize();
        assertTrue(descriptor.hasMaterializedFrames());
    }
}
