package dev.praline.internal.runtime;

import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.frame.FrameDescriptor;
import dev.praline.frame.VirtualFrame;
import dev.praline.internal.frame.Slots;
import dev.praline.nodes.ExplodeLoop;
import dev.praline.nodes.LoopNode;
import dev.praline.nodes.RepeatingNode;
import dev.praline.nodes.RootNode;
import dev.praline.source.SourceSection;
import java.util.Arrays;

/**
 * The rest of a running loop, as a unit of its own: on-stack replacement. It works on a copy of the interpreter's
 * frame, which is then never allocated. After a deoptimization it returns to its driver, so the stack does not grow.
 */
final class LoopRoot extends RootNode {
    private static final byte UNSEEN = -1;
    private static final byte VARYING = -2;

    final LoopNode loop;
    private final FrameDescriptor descriptor;
    private final String function;

    /** The tag that each slot had whenever the loop was about to be entered. */
    @CompilationFinal(dimensions = 1)
    private final byte[] tags;

    LoopRoot(LoopNode loop, FrameDescriptor descriptor, String function) {
        super(null);
        this.loop = loop;
        this.descriptor = descriptor;
        this.function = function;
        this.tags = new byte[descriptor.getNumberOfSlots()];
        Arrays.fill(tags, UNSEEN);
    }

    void profileTags(VirtualFrame frame) {
        for (int slot = 0; slot < tags.length; slot++) {
            byte tag = frame.getTag(slot);
            tags[slot] = tags[slot] == UNSEEN || tags[slot] == tag ? tag : VARYING;
        }
    }

    @Override
    public Object execute(VirtualFrame own) {
        VirtualFrame frame = (VirtualFrame) own.getArguments()[0];
        if (descriptor.hasMaterializedFrames()) {
            return iterate(frame);
        }
        VirtualFrame copy = descriptor.createFrame(frame.getArguments());
        if (!copySlots(frame, copy)) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            profileTags(frame);
            return RepeatingNode.CONTINUE_LOOP_STATUS;
        }
        try {
            return iterate(copy);
        } finally {
            // Sharing, not copying back: if the loop captured the frame, the two already have one storage.
            Slots.share(copy, frame);
        }
    }

    /** Returns false if a slot does not have its usual tag. */
    @ExplodeLoop
    private boolean copySlots(VirtualFrame from, VirtualFrame to) {
        for (int slot = 0; slot < tags.length; slot++) {
            byte expected = tags[slot];
            byte actual = from.getTag(slot);
            if (expected != VARYING && expected != actual) {
                return false;
            }
            Slots.transfer(from, to, slot, expected == VARYING ? actual : expected);
        }
        to.auxiliary = from.original();
        return true;
    }

    private Object iterate(VirtualFrame frame) {
        Object status = RepeatingNode.CONTINUE_LOOP_STATUS;
        while (CompilerDirectives.inCompiledCode()) {
            status = loop.getRepeatingNode().executeRepeatingWithValue(frame);
            if (status != RepeatingNode.CONTINUE_LOOP_STATUS) {
                return status;
            }
        }
        return status;
    }

    @Override
    public String getName() {
        SourceSection section = loop.getEncapsulatingSourceSection();
        return function + (section == null ? " (loop)" : " (loop at line " + section.getStartLine() + ")");
    }
}
