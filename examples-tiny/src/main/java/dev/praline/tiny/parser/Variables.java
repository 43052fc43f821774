package dev.praline.tiny.parser;

import dev.praline.frame.FrameDescriptor;
import dev.praline.frame.FrameSlotKind;
import dev.praline.tiny.runtime.Nothing;
import java.util.HashMap;
import java.util.Map;

/** Gives each variable of one function a slot in its frames. */
final class Variables {
    private final FrameDescriptor.Builder frame = FrameDescriptor.newBuilder().defaultValue(Nothing.VALUE);
    private final Map<String, Integer> slots = new HashMap<>();

    /** The slot of a variable, which its first assignment declares. */
    int declare(Tokens.Token name) {
        return slots.computeIfAbsent(name.text(), text -> frame.addSlot(FrameSlotKind.Illegal, text, null));
    }

    int declareParameter(Tokens.Token name) {
        if (slots.containsKey(name.text())) {
            throw name.error("There is already a parameter " + name.text());
        }
        return declare(name);
    }

    int find(Tokens.Token name) {
        Integer slot = slots.get(name.text());
        if (slot == null) {
            throw name.error("There is no variable " + name.text());
        }
        return slot;
    }

    FrameDescriptor descriptor() {
        return frame.build();
    }
}
