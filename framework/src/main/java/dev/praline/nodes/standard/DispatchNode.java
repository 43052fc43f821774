package dev.praline.nodes.standard;

import dev.praline.Assumption;
import dev.praline.CallTarget;
import dev.praline.CompilerDirectives;
import dev.praline.dsl.DslSupport;
import dev.praline.internal.diagnostics.Specializations;
import dev.praline.internal.runtime.Engine;
import dev.praline.nodes.DirectCallNode;
import dev.praline.nodes.ExplodeLoop;
import dev.praline.nodes.IndirectCallNode;
import dev.praline.nodes.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The inline cache of a call site: a direct call, which can be inlined, for each of the first few callees that it
 * meets, and an indirect call once there are more.
 *
 * @param <K> what tells callees apart, by identity. For closures, take their code: one made in place is then not
 *     allocated, and all closures of one function share an entry
 */
public abstract class DispatchNode<K> extends Node {
    private static final int LIMIT = 6;
    private static final Entry[] EMPTY = {};

    @Children
    private Entry[] entries = EMPTY;

    @Child
    private @Nullable IndirectCallNode anyCall;

    @Child
    private @Nullable ForeignNode foreign;

    private static final class Entry extends Node {
        final Object callee;
        final @Nullable Assumption unchanged;

        @Child
        DirectCallNode call;

        Entry(Object callee, @Nullable Assumption unchanged, CallTarget target) {
            this.callee = callee;
            this.unchanged = unchanged;
            this.call = DirectCallNode.create(target);
        }

        boolean isValid() {
            return unchanged == null || unchanged.isValid();
        }
    }

    protected DispatchNode() {}

    /** @param cached false for a shared instance outside any tree, which makes indirect calls of local callees only */
    protected DispatchNode(boolean cached) {
        if (!cached) {
            anyCall = IndirectCallNode.getUncached();
        }
    }

    /** Whether the callee is another language's, and is called through {@link #createForeign}. */
    protected boolean isForeign(K callee) {
        return false;
    }

    /** Called when the site meets its first foreign callee. */
    protected ForeignNode createForeign() {
        throw new UnsupportedOperationException(getClass().getName() + " overrides isForeign, but not createForeign");
    }

    @Override
    public final boolean isAdoptable() {
        return anyCall == null || anyCall.isAdoptable();
    }

    /** What the callee runs now, or a guest error. A cached callee is not asked again, so checks here are free. */
    protected abstract CallTarget targetOf(K callee);

    /** What ends when the callee gets another target, if it ever can. */
    protected @Nullable Assumption targetUnchanged(K callee) {
        return null;
    }

    /** Whether the callee learns something of each site, as a builtin that allocates does, and so is to be cloned. */
    protected boolean needsOwnCopy(K callee) {
        return false;
    }

    /** Calls the callee. A new one discards compiled code, until the site has gone over to an indirect call. */
    @ExplodeLoop
    public final Object call(K callee, Object[] arguments) {
        for (Entry entry : entries) {
            if (entry.callee == callee && entry.isValid()) {
                return entry.call.call(arguments);
            }
        }
        IndirectCallNode indirect = anyCall;
        if ((foreign != null || indirect != null) && isForeign(callee)) {
            return callForeign(callee, arguments);
        }
        if (indirect != null) {
            return indirect.call(targetOf(callee), arguments);
        }
        // The code stays for now: what cannot be called changes nothing here, and would discard every version.
        CompilerDirectives.transferToInterpreter();
        return isForeign(callee)
                ? callForeign(callee, arguments)
                : specialize(callee).call(arguments);
    }

    private Object callForeign(K callee, Object[] arguments) {
        ForeignNode node = foreign;
        if (node == null) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            node = insert(createForeign());
            foreign = node;
            reportChange("a foreign callee");
        }
        return node.call(callee, arguments);
    }

    private DirectCallNode specialize(K callee) {
        // The assumption comes first, so that a target that changes in between leaves the entry invalid.
        Entry added = insert(new Entry(callee, targetUnchanged(callee), targetOf(callee)));
        List<String> before = Engine.watching(this) == null ? null : getActiveSpecializations();
        if (needsOwnCopy(callee)) {
            added.call.cloneCallTarget();
        }
        remember(added);
        if (anyCall != null) {
            reportPolymorphicSpecialize();
        }
        reportChange(before == null ? "a new callee" : Specializations.change(before, getActiveSpecializations()));
        return added.call;
    }

    private synchronized void remember(Entry added) {
        List<Entry> kept = new ArrayList<>();
        for (Entry entry : entries) {
            if (entry.callee != added.callee && entry.isValid()) {
                kept.add(entry);
            }
        }
        if (anyCall == null && kept.size() < LIMIT) {
            kept.add(added);
            entries = DslSupport.publish(kept.toArray(EMPTY));
        } else {
            anyCall = insert(IndirectCallNode.create());
            entries = EMPTY;
        }
    }

    /** A copy of a tree is made to see other callees. */
    @Override
    public Node copy() {
        DispatchNode<?> copy = (DispatchNode<?>) super.copy();
        copy.entries = EMPTY;
        copy.anyCall = isAdoptable() ? null : anyCall;
        return copy;
    }

    @Override
    public List<String> getActiveSpecializations() {
        return anyCall != null ? List.of("indirect") : Specializations.cache("direct", entries.length);
    }
}
