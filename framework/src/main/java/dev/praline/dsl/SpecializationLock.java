package dev.praline.dsl;

import dev.praline.nodes.Node;
import java.util.concurrent.locks.Lock;

/**
 * For generated code: a hold on a tree's lock that may be released twice, once before the specialization runs and once
 * in a {@code finally} block.
 */
public final class SpecializationLock {
    private final Lock lock;
    private boolean held = true;

    private SpecializationLock(Lock lock) {
        this.lock = lock;
    }

    /** Waits for the lock of the node's tree. */
    public static SpecializationLock acquire(Node node) {
        SpecializationLock hold = new SpecializationLock(node.getLock());
        hold.lock.lock();
        return hold;
    }

    /** Releases the lock, unless this hold has done so already. */
    public void release() {
        if (held) {
            held = false;
            lock.unlock();
        }
    }
}
