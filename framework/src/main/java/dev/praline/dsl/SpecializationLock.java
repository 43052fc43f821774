package dev.praline.dsl;

import dev.praline.internal.diagnostics.Specializations;
import dev.praline.internal.runtime.Engine;
import dev.praline.nodes.Node;
import java.util.List;
import java.util.concurrent.locks.Lock;
import org.jspecify.annotations.Nullable;

/**
 * For generated code: a hold on a tree's lock that may be released twice, once before the specialization runs and once
 * in a {@code finally} block.
 */
public final class SpecializationLock {
    private final Node node;
    private final Lock lock;
    private boolean held = true;

    /** Null unless someone watches the node. */
    private @Nullable List<String> before;

    private SpecializationLock(Node node) {
        this.node = node;
        this.lock = node.getLock();
    }

    /** Waits for the lock of the node's tree. */
    public static SpecializationLock acquire(Node node) {
        SpecializationLock hold = new SpecializationLock(node);
        hold.before = Engine.watching(node) == null ? null : node.getActiveSpecializations();
        hold.lock.lock();
        return hold;
    }

    /** Releases the lock. If the node has changed, compiled code that holds its old state is discarded. */
    public void release(boolean changed) {
        release();
        if (changed) {
            node.reportChange(
                    before == null
                            ? "a node specialized"
                            : Specializations.change(before, node.getActiveSpecializations()));
        }
    }

    /** Releases the lock, unless this hold has done so already. */
    public void release() {
        if (held) {
            held = false;
            lock.unlock();
        }
    }
}
