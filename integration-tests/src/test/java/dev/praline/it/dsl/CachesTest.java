package dev.praline.it.dsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.Assumption;
import dev.praline.dsl.Cached;
import dev.praline.dsl.Cached.Shared;
import dev.praline.dsl.Fallback;
import dev.praline.dsl.Specialization;
import dev.praline.it.dsl.CachesTestFactory.FirstNodeGen;
import dev.praline.it.dsl.CachesTestFactory.KeyedNodeGen;
import dev.praline.it.dsl.CachesTestFactory.LockNodeGen;
import dev.praline.it.dsl.CachesTestFactory.NestingNodeGen;
import dev.praline.it.dsl.CachesTestFactory.WeakNodeGen;
import dev.praline.nodes.Node;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class CachesTest {
    abstract static class EchoNode extends Node {
        abstract Object execute(Object value);

        @Specialization
        Object echo(Object value) {
            return value;
        }
    }

    abstract static class NestingNode extends Node {
        abstract Object execute(Object value);

        @Specialization(guards = "depth > 0")
        Object deeper(int depth, @Cached NestingNode next) {
            return next.execute(depth - 1);
        }

        @Specialization(guards = "echo.execute(value) != null")
        Object bottom(Object value, @Shared @Cached("EchoNodeGen.create()") EchoNode echo) {
            return echo;
        }

        @Fallback
        Object nothing(Object value) {
            return "nothing";
        }
    }

    @Test
    void aNodeCachesGeneratedNodesAndItself() {
        NestingNode node = NestingNodeGen.create();
        assertEquals("nothing", node.execute(null));
        Node bottom = (Node) node.execute(2);
        assertSame(node, bottom.getParent().getParent().getParent());
        assertSame(bottom, node.execute(2));
        assertEquals("nothing", node.execute(null));
    }

    abstract static class FirstNode extends Node {
        abstract String execute(Object value);

        @Specialization
        String first(Object value, @Cached("value") Object first, @Cached("-1") long minusOne) {
            return first + " " + minusOne;
        }
    }

    @Test
    void aCachedValueMayBeNull() {
        FirstNode node = FirstNodeGen.create();
        assertEquals("null -1", node.execute(null));
        assertEquals("null -1", node.execute("later"));
    }

    abstract static class WeakNode extends Node {
        abstract boolean execute(Object value);

        @Specialization(guards = "value == known", limit = "1")
        boolean hit(Object value, @Cached(value = "value", weak = true) Object known) {
            return true;
        }

        @Fallback
        boolean miss(Object value) {
            return false;
        }
    }

    @Test
    void aWeakCacheLetsItsValueGo() {
        WeakNode node = WeakNodeGen.create();
        Object key = new Object();
        WeakReference<Object> watch = new WeakReference<>(key);
        assertTrue(node.execute(key));
        assertFalse(node.execute("other"));
        assertTrue(node.execute(key));
        key = null;
        for (int i = 0; i < 20 && watch.get() != null; i++) {
            System.gc();
        }
        assertNull(watch.get());
        assertFalse(node.execute(null));
    }

    abstract static class KeyedNode extends Node {
        final Assumption[] stable = {Assumption.create(), Assumption.create(), Assumption.create()};
        final AtomicInteger created = new AtomicInteger();

        abstract int execute(int key);

        Assumption stableAt(int key) {
            return stable[key];
        }

        @Specialization(guards = "key == known", assumptions = "stableAt(key)")
        int cached(
                int key,
                @Cached("key") int known,
                @Cached("created.incrementAndGet()") int serial,
                @Cached EchoNode echo) {
            return (int) echo.execute(serial);
        }

        @Fallback
        int other(int key) {
            return -1;
        }
    }

    private static List<Integer> serials(KeyedNode node) {
        return List.of(node.execute(0), node.execute(1), node.execute(2));
    }

    @Test
    void invalidatingOneEntryKeepsTheOthers() {
        KeyedNode node = KeyedNodeGen.create();
        assertEquals(List.of(1, 2, 3), serials(node));
        node.stable[1].invalidate();
        assertEquals(List.of(1, -1, 3), serials(node));
        node.stable[1] = Assumption.create();
        assertEquals(List.of(1, 4, 3), serials(node));
    }

    @Test
    void aCopyFillsItsOwnCache() {
        KeyedNode node = KeyedNodeGen.create();
        node.execute(0);
        KeyedNode copy = (KeyedNode) node.deepCopy();
        assertEquals(List.of(1, 2, 3), serials(copy));
        assertEquals(List.of(1, 4, 5), serials(node));
    }

    @Test
    void racingThreadsCreateEachEntryOnce() throws Exception {
        int threads = 4;
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            for (int round = 0; round < 300; round++) {
                KeyedNode node = KeyedNodeGen.create();
                CyclicBarrier start = new CyclicBarrier(threads);
                Callable<List<Integer>> fill = () -> {
                    start.await();
                    return serials(node);
                };
                for (Future<List<Integer>> result : pool.invokeAll(Collections.nCopies(threads, fill))) {
                    assertEquals(List.of(1, 2, 3), result.get());
                }
            }
        } finally {
            pool.shutdown();
        }
    }

    abstract static class LockNode extends Node {
        abstract boolean execute(Object value);

        static Object fail() {
            throw new IllegalStateException();
        }

        boolean lockIsFree() {
            return CompletableFuture.supplyAsync(() -> {
                        boolean free = getLock().tryLock();
                        if (free) {
                            getLock().unlock();
                        }
                        return free;
                    })
                    .join();
        }

        @Specialization
        boolean failing(String value, @Cached("fail()") Object never) {
            return false;
        }

        @Specialization
        boolean running(int value) {
            return lockIsFree();
        }
    }

    @Test
    void theLockIsFreeInASpecializationAndAfterAFailedInitializer() {
        LockNode node = LockNodeGen.create();
        assertThrows(IllegalStateException.class, () -> node.execute("x"));
        assertTrue(node.lockIsFree());
        assertTrue(node.execute(1));
    }
}
