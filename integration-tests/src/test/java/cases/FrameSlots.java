package cases;

import cases.FrameSlotsFactory.WriteNodeGen;
import dev.praline.CallTarget;
import dev.praline.dsl.Specialization;
import dev.praline.frame.FrameDescriptor;
import dev.praline.frame.FrameSlotKind;
import dev.praline.frame.MaterializedFrame;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.Node;
import dev.praline.nodes.RootNode;

// A frame keeps its own tag per slot: after the descriptor widens to Object, an older
// materialized frame still holds its primitive, and reading or copying it keeps the value.
public class FrameSlots {
    abstract static class WriteNode extends Node {
        abstract String execute(VirtualFrame frame, Object value);

        static boolean fitsLong(VirtualFrame frame) {
            return frame.getFrameDescriptor().getSlotKind(0) != FrameSlotKind.Object;
        }

        @Specialization(guards = "fitsLong(frame)")
        String primitive(VirtualFrame frame, long value) {
            frame.getFrameDescriptor().setSlotKind(0, FrameSlotKind.Long);
            frame.setLong(0, value);
            return "primitive";
        }

        @Specialization(replaces = "primitive")
        String boxed(VirtualFrame frame, Object value) {
            frame.getFrameDescriptor().setSlotKind(0, FrameSlotKind.Object);
            frame.setObject(0, value);
            return "boxed";
        }
    }

    static final class Root extends RootNode {
        @Child
        private WriteNode write = WriteNodeGen.create();

        Root(FrameDescriptor descriptor) {
            super(null, descriptor);
        }

        @Override
        public Object execute(VirtualFrame frame) {
            frame.setObject(2, write.execute(frame, frame.getArguments()[0]));
            return frame.materialize();
        }
    }

    static CallTarget newTarget() {
        FrameDescriptor.Builder builder = FrameDescriptor.newBuilder().defaultValue("unset");
        builder.addSlot(FrameSlotKind.Illegal, "value", null);
        builder.addSlot(FrameSlotKind.Illegal, "spare", null);
        builder.addSlot(FrameSlotKind.Object, "writer", null);
        return new Root(builder.build()).getCallTarget();
    }

    static void show(MaterializedFrame frame, int slot) {
        FrameDescriptor descriptor = frame.getFrameDescriptor();
        String held = frame.isObject(slot) ? "object " + frame.getObject(slot) : "long " + frame.getLong(slot);
        System.out.println(frame.getObject(2) + ": " + descriptor.getSlotName(slot) + " holds " + held
                + ", tagged long " + frame.isLong(slot) + ", declared "
                + descriptor.getSlotKind(slot).name());
    }

    public static void main(String[] args) {
        CallTarget capture = newTarget();
        MaterializedFrame old = (MaterializedFrame) capture.call(41L);
        show(old, 0);
        show(old, 1);
        show((MaterializedFrame) capture.call("text"), 0);
        MaterializedFrame young = (MaterializedFrame) capture.call(42L);
        show(young, 0);
        show(old, 0);
        old.copy(0, 1);
        show(old, 1);
        young.setObject(1, old.getValue(0));
        show(young, 1);

        CallTarget target = newTarget();
        MaterializedFrame previous = old;
        long checksum = 0;
        for (long i = 0; i < 200_000; i++) {
            MaterializedFrame next = (MaterializedFrame) target.call(i < 100_000 ? (Object) i : "v" + i);
            previous.copy(0, 1);
            checksum = checksum * 31 + previous.getValue(1).hashCode();
            previous = next;
        }
        System.out.println("checksum " + checksum);
    }
}
