package cases;

import cases.ThreadGuardFactory.AccessNodeGen;
import cases.ThreadGuardFactory.KeyNodeGen;
import dev.praline.CallTarget;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.dsl.Cached;
import dev.praline.dsl.NodeField;
import dev.praline.dsl.NonIdempotent;
import dev.praline.dsl.Specialization;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.Node;
import dev.praline.nodes.RootNode;

// A NonIdempotent guard is asked on every call although it reads no argument.
// Threads that race to fill an inline cache create no duplicate entries.
public class ThreadGuard {
    @NodeField(name = "owner", type = Thread.class)
    abstract static class AccessNode extends Node {
        abstract String execute(int value);

        @NonIdempotent
        static boolean isCurrent(Thread thread) {
            return Thread.currentThread() == thread;
        }

        @Specialization(guards = "isCurrent(owner)")
        String owned(int value) {
            return tag("owned", value);
        }

        @Specialization(guards = "!isCurrent(owner)")
        String foreign(int value) {
            return tag("foreign", value);
        }
    }

    abstract static class KeyNode extends Node {
        abstract String execute(int key);

        @Specialization(guards = "key == known", limit = "4")
        String cached(int key, @Cached("key") int known) {
            return tag("cached", known);
        }

        @Specialization(replaces = "cached")
        String generic(int key) {
            return tag("generic", key);
        }
    }

    static final class Root extends RootNode {
        @Child
        private AccessNode node;

        Root(AccessNode node) {
            super(null);
            this.node = node;
        }

        @Override
        public Object execute(VirtualFrame frame) {
            Object[] args = frame.getArguments();
            return node.execute((int) args[0]);
        }
    }

    @Boundary
    static String tag(String name, Object value) {
        return name + " " + value;
    }

    static void onThreads(int count, Runnable work) throws InterruptedException {
        Thread[] threads = new Thread[count];
        for (int i = 0; i < count; i++) {
            threads[i] = new Thread(work);
            threads[i].start();
        }
        for (Thread thread : threads) {
            thread.join();
        }
    }

    static void repeat(CallTarget target) {
        long checksum = 0;
        for (int i = 0; i < 100_000; i++) {
            checksum = checksum * 31 + target.call(i).hashCode();
        }
        System.out.println(target.call(-1) + ", checksum " + checksum);
    }

    public static void main(String[] args) throws InterruptedException {
        CallTarget target = new Root(AccessNodeGen.create(Thread.currentThread())).getCallTarget();
        repeat(target);
        onThreads(1, () -> repeat(target));
        System.out.println(target.call(3));

        KeyNode keys = KeyNodeGen.create();
        onThreads(4, () -> {
            for (int i = 0; i < 10_000; i++) {
                keys.execute(i % 3);
            }
        });
        for (int key : new int[] {0, 1, 2, 3, 4, 0}) {
            System.out.println(keys.execute(key));
        }
    }
}
