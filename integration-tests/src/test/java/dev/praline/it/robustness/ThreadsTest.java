package dev.praline.it.robustness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.Assumption;
import dev.praline.CallTarget;
import dev.praline.CompilerDirectives;
import dev.praline.dsl.Cached;
import dev.praline.dsl.Specialization;
import dev.praline.frame.FrameDescriptor;
import dev.praline.frame.FrameSlotKind;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.DirectCallNode;
import dev.praline.nodes.LoopNode;
import dev.praline.nodes.Node;
import dev.praline.nodes.RepeatingNode;
import dev.praline.nodes.RootNode;
import dev.praline.tck.Tier;
import dev.praline.utilities.CyclicAssumption;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Eight threads run and respecialize one tree, while a ninth changes what it relies on. */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ThreadsTest {
    private static final int THREADS = 8;
    private static final int KEYS = 6;
    private static final int REPEATS = 70;
    private static final int ROUNDS = Integer.getInteger("praline.rounds", 8);

    /** A number that only grows. */
    static final class Global {
        final CyclicAssumption unchanged = new CyclicAssumption("the global is unchanged");
        volatile long value;
    }

    abstract static class ReadGlobalNode extends Node {
        abstract long execute(Global global);

        @Specialization(assumptions = "unchanged")
        static long cached(
                Global global,
                @Cached("global.unchanged.getAssumption()") Assumption unchanged,
                @Cached("global.value") long value) {
            return value;
        }

        @Specialization
        static long changing(Global global) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            return global.value;
        }
    }

    abstract static class WeighNode extends Node {
        final Queue<Integer> entries = new ConcurrentLinkedQueue<>();

        abstract long execute(Object key);

        @Specialization(guards = "key == cached", limit = "20")
        static long ofInt(int key, @Cached("key") int cached, @Cached("enter(key)") long weight) {
            return weight;
        }

        @Specialization
        static long ofDouble(double key) {
            return (long) key;
        }

        @Specialization
        static long ofString(String key) {
            return Long.parseLong(key);
        }

        long enter(int key) {
            entries.add(key);
            // Gives another thread the chance to add the same entry.
            Thread.yield();
            return key;
        }
    }

    /** A constant that changes by {@code replace}. */
    static final class LiteralNode extends Node {
        final long value;

        LiteralNode(long value) {
            this.value = value;
        }
    }

    /** The older of the two constants, in the high bits, and the weight of the argument. */
    static final class Callee extends RootNode {
        final Global global = new Global();

        @Child
        ReadGlobalNode read = ThreadsTestFactory.ReadGlobalNodeGen.create();

        @Child
        WeighNode weigh = ThreadsTestFactory.WeighNodeGen.create();

        @Child
        LiteralNode literal = new LiteralNode(0);

        Callee() {
            super(null);
        }

        @Override
        public Object execute(VirtualFrame frame) {
            return Math.min(read.execute(global), literal.value) << 8 | weigh.execute(frame.getArguments()[0]);
        }
    }

    /** Calls in a loop, so that callers, callees and loops all get code. */
    static final class Caller extends RootNode {
        @Child
        LoopNode loop;

        boolean ranCompiled;

        Caller(CallTarget callee) {
            super(null, twoSlots());
            loop = LoopNode.create(new Repeat(callee));
        }

        private static FrameDescriptor twoSlots() {
            FrameDescriptor.Builder slots = FrameDescriptor.newBuilder();
            slots.addSlots(2, FrameSlotKind.Long);
            return slots.build();
        }

        @Override
        public Object execute(VirtualFrame frame) {
            frame.setLong(0, 0);
            frame.setLong(1, Long.MAX_VALUE);
            loop.execute(frame);
            if (CompilerDirectives.inCompiledCode()) {
                ranCompiled = true;
            }
            return frame.getLong(1);
        }
    }

    static final class Repeat extends Node implements RepeatingNode {
        @Child
        DirectCallNode call;

        Repeat(CallTarget callee) {
            call = DirectCallNode.create(callee);
        }

        @Override
        public boolean executeRepeating(VirtualFrame frame) {
            frame.setLong(1, Math.min(frame.getLong(1), (Long) call.call(frame.getArguments()[0])));
            frame.setLong(0, frame.getLong(0) + 1);
            return frame.getLong(0) < REPEATS;
        }
    }

    /** The version whose change is complete. A call that starts now must see it, or a later one. */
    private volatile long published;

    private volatile int keys = 1;
    private volatile boolean done;

    @ParameterizedTest
    @MethodSource("dev.praline.tck.Tier#backends")
    void noThreadSeesStaleCodeOrAddsAnEntryTwice(Tier tier) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(THREADS);
        try (Rig rig = new Rig(tier, false)) {
            Callee callee = new Callee();
            Caller caller = new Caller(rig.target(callee));
            CallTarget target = rig.target(caller);
            CyclicBarrier start = new CyclicBarrier(THREADS);
            List<Future<?>> workers = new ArrayList<>();
            for (int seed = 0; seed < THREADS; seed++) {
                Random random = new Random(seed);
                workers.add(pool.submit(() -> {
                    start.await();
                    while (!done) {
                        callAndCheck(target, random);
                    }
                    return null;
                }));
            }
            for (int round = 0; round < ROUNDS; round++) {
                keys = Math.min(3 * (round + 1), 3 * KEYS);
                // The later changes of a burst race with the compilations that the first one causes.
                for (int burst = 0; burst < 3; burst++) {
                    change(callee);
                    LockSupport.parkNanos(500_000);
                }
                caller.ranCompiled = false;
                while (!caller.ranCompiled && workers.stream().noneMatch(Future::isDone)) {
                    Thread.sleep(1);
                }
            }
            done = true;
            for (Future<?> worker : workers) {
                worker.get();
            }
            assertEquals(Set.copyOf(callee.weigh.entries).size(), callee.weigh.entries.size());
            assertTrue(rig.compilations() >= ROUNDS, rig.events::toString);
        } finally {
            done = true;
            pool.shutdown();
        }
    }

    private void change(Callee callee) {
        long next = published + 1;
        callee.global.value = next;
        callee.global.unchanged.invalidate();
        callee.literal.replace(new LiteralNode(next));
        published = next;
    }

    private void callAndCheck(CallTarget target, Random random) {
        int choice = random.nextInt(keys);
        int weight = choice % KEYS;
        Object[] forms = {weight, (double) weight, String.valueOf(weight)};
        long earliest = published;
        long result = (Long) target.call(forms[choice / KEYS]);
        long version = result >> 8;
        assertEquals(weight, result & 0xff);
        assertTrue(earliest <= version && version <= published + 1, () -> "saw " + version + " after " + earliest);
        if (random.nextInt(4) == 0) {
            // Leaves the compiler some of the processor.
            LockSupport.parkNanos(100_000);
        }
    }
}
