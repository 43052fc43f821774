package dev.praline.internal.runtime;

import dev.praline.nodes.Node;
import dev.praline.nodes.NodeUtil;
import dev.praline.nodes.RootNode;
import java.lang.ref.WeakReference;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gives the call sites of one function copies of its tree, once their different arguments have made it polymorphic.
 * Splitting the only caller of such a function comes first, as that is what makes several sites of one.
 */
public final class Splitter {
    private static final int MAX_NODES = 500;
    private static final int MAX_COPIES = 16;
    private static final int MAX_CALLER_LEVELS = 3;

    private final Target original;
    private final Supplier<RootNode> copier;

    private final AtomicInteger copies = new AtomicInteger();

    private volatile boolean polymorphic;
    private volatile boolean splitting;
    private int sites;
    private WeakReference<Target> firstCaller = new WeakReference<>(null);

    /** @param copier makes a tree that has seen none of the original's calls */
    public Splitter(Target original, Supplier<RootNode> copier) {
        this.original = original;
        this.copier = copier;
    }

    /** Whether the function is polymorphic and has several sites, which are to ask {@link #targetFor}. */
    public boolean isSplitting() {
        return splitting;
    }

    /** Counts a site at its first call. */
    public void addSite(@Nullable Target caller) {
        synchronized (this) {
            if (caller != original && sites++ == 0) {
                firstCaller = new WeakReference<>(caller);
            }
        }
        startIfDue();
    }

    public void notePolymorphism() {
        // The trees of a context with tools are the tools' to change.
        Splitter next = original.engine().treeObserver() == null ? this : null;
        for (int level = 0; next != null && !next.polymorphic && level <= MAX_CALLER_LEVELS; level++) {
            next.polymorphic = true;
            next.startIfDue();
            next = next.ofOnlyCaller();
        }
    }

    private synchronized @Nullable Splitter ofOnlyCaller() {
        Target caller = sites == 1 ? firstCaller.get() : null;
        return caller == null ? null : caller.splitter;
    }

    private void startIfDue() {
        if (polymorphic && sites > 1 && !splitting && NodeUtil.countNodes(original.getRootNode()) <= MAX_NODES) {
            splitting = true;
            original.discardCallers("it is being split");
        }
    }

    /** What a site in the caller is to call from now on. */
    public Target targetFor(Node site, @Nullable Target caller) {
        // A recursion stays in its copy.
        Target outer = caller;
        while (outer != null) {
            Copy copy = outer.copy();
            if (outer == original || (copy != null && copy.original() == original)) {
                return outer;
            }
            outer = copy == null ? null : copy.caller();
        }
        return copies() < MAX_COPIES ? copyFor(site, caller) : original;
    }

    public Target copyFor(Node site, @Nullable Target caller) {
        Target copy = (Target) copier.get().getCallTarget();
        copy.markAsCopy(new Copy(original, copies.incrementAndGet(), site, caller));
        return copy;
    }

    public int copies() {
        return copies.get();
    }
}
