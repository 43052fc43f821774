package dev.praline.nodes;

import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.internal.diagnostics.Specializations;
import dev.praline.internal.runtime.Engine;
import dev.praline.internal.runtime.StackRoom;
import dev.praline.internal.runtime.TreeObserver;
import dev.praline.source.SourceSection;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.lang.invoke.VarHandle;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** The base of all nodes. */
public abstract class Node implements NodeInterface, Cloneable {
    /** Guards the trees that have no root yet. */
    private static final Lock ROOTLESS_LOCK = new ReentrantLock();

    @CompilationFinal
    private @Nullable Node parent;

    /** A field that holds a child: a constant in compiled code. It cannot be final, as the child may replace itself. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.FIELD)
    public @interface Child {}

    /** A field that holds an array of children. The array and its elements are constants in compiled code. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.FIELD)
    public @interface Children {}

    protected Node() {}

    /** The node that adopted this one, or null. For a constant node, a constant in compiled code. */
    public final @Nullable Node getParent() {
        return parent;
    }

    /** The root above this node, or null if there is none. A constant in compiled code. */
    @ExplodeLoop
    public final @Nullable RootNode getRootNode() {
        Node node = this;
        while (node != null && !(node instanceof RootNode)) {
            node = node.parent;
        }
        return (RootNode) node;
    }

    /** The guest code that this node stands for, if it knows. */
    public @Nullable SourceSection getSourceSection() {
        return null;
    }

    /** The section of this node or else of its nearest ancestor that has one. */
    @Boundary
    public @Nullable SourceSection getEncapsulatingSourceSection() {
        for (Node node = this; node != null; node = node.parent) {
            SourceSection section = node.getSourceSection();
            if (section != null) {
                return section;
            }
        }
        return null;
    }

    /** False for a node that many trees share, which then has no parent. */
    public boolean isAdoptable() {
        return true;
    }

    /** Adopts a new child and its subtree. Store the result in a child field. */
    public final <T extends @Nullable Node> T insert(T child) {
        CompilerDirectives.transferToInterpreterAndInvalidate();
        if (child != null && adopt(child)) {
            child.adoptChildren();
        }
        // A thread that finds the child in its field must see its parent too.
        VarHandle.storeStoreFence();
        return child;
    }

    /** Adopts new children. Store the result in a children field. */
    public final <T extends Node> T[] insert(T[] children) {
        for (T child : children) {
            insert(child);
        }
        return children;
    }

    /** Sets the parent of every node below this one. A root does this when it makes its call target. */
    public final void adoptChildren() {
        CompilerDirectives.transferToInterpreterAndInvalidate();
        Deque<Node> pending = new ArrayDeque<>();
        pending.push(this);
        while (!pending.isEmpty()) {
            Node node = pending.pop();
            for (Node child : node.getChildren()) {
                if (node.adopt(child)) {
                    pending.push(child);
                }
            }
        }
    }

    boolean adopt(Node child) {
        if (child == this) {
            throw new IllegalStateException(this + " cannot be its own child");
        }
        if (!child.isAdoptable()) {
            return false;
        }
        child.parent = this;
        return true;
    }

    /** See {@link #replace(Node, CharSequence)}. */
    public final <T extends Node> T replace(T replacement) {
        return replace(replacement, "");
    }

    /**
     * Puts another node in this one's place, and discards all compiled code that contains the tree. If this node was
     * replaced already, by another thread or a recursive call, the tree stays as it is, and the replacement can still
     * finish the current execution.
     */
    public final <T extends Node> T replace(T replacement, CharSequence reason) {
        CompilerDirectives.transferToInterpreterAndInvalidate();
        Lock lock = getLock();
        lock.lock();
        try {
            Node holder = parent;
            if (holder == null) {
                throw new IllegalStateException(this + " cannot be replaced: no node has adopted it");
            }
            holder.insert(replacement);
            if (!ChildFields.of(holder).replace(holder, this, replacement)) {
                return replacement;
            }
        } finally {
            lock.unlock();
        }
        onReplace(replacement, reason);
        notifyInserted(replacement);
        replacement.reportChange(this + " was replaced" + (reason.isEmpty() ? "" : ": " + reason));
        return replacement;
    }

    /**
     * Discards all compiled code that contains this node's tree, also in callers that inlined it. Call it after changing
     * {@link CompilationFinal} state, where code that goes on with the old state would be wrong and not merely slow.
     */
    public final void reportChange(String reason) {
        CompilerDirectives.transferToInterpreterAndInvalidate();
        Engine watching = Engine.watching(this);
        if (watching != null) {
            watching.reportRewrite(this, reason);
        }
        RootNode root = getRootNode();
        if (root != null) {
            root.treeChanged(this, reason);
        }
    }

    /** Lets tools see a subtree that was inserted, and stored in its field, after the tree began to run. */
    protected final void notifyInserted(Node subtree) {
        CompilerDirectives.transferToInterpreterAndInvalidate();
        RootNode root = subtree.getRootNode();
        var target = root == null ? null : root.existingTarget();
        TreeObserver observer = target == null ? null : target.engine().treeObserver();
        if (observer != null) {
            observer.inserted(subtree);
        }
    }

    /**
     * The names of the cases that this node handles now, for traces and reports. A generated node gives its active
     * specializations, with the number of instances where there are several. Override it in a node that keeps state of
     * its own. It may be called on any thread, and must not run guest code.
     */
    @Boundary
    public List<String> getActiveSpecializations() {
        return Specializations.activeIn(this);
    }

    /** Called after this node was replaced. */
    protected void onReplace(Node replacement, CharSequence reason) {}

    /** The children as they are now, in the order of their fields. */
    @Boundary
    public final Iterable<Node> getChildren() {
        return ChildFields.of(this).childrenOf(this);
    }

    /** Visits this node and, wherever the visitor returns true, its children, parents first. */
    public final void accept(NodeVisitor visitor) {
        Deque<Node> pending = new ArrayDeque<>();
        pending.push(this);
        while (!pending.isEmpty()) {
            Node node = pending.pop();
            if (visitor.visit(node)) {
                List<Node> children = ChildFields.of(node).childrenOf(node);
                for (int i = children.size() - 1; i >= 0; i--) {
                    pending.push(children.get(i));
                }
            }
        }
    }

    /** A copy that shares this node's children. */
    public Node copy() {
        try {
            return (Node) super.clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    /**
     * A copy of the whole subtree, with no parent. A final {@link Children} field can only be given its own array by
     * reflection, of which JDK 26 and later warn. Leave out {@code final} in nodes that are copied.
     */
    public Node deepCopy() {
        Node copy = copy();
        copy.parent = null;
        ChildFields.of(copy).copyChildren(copy);
        for (Node child : copy.getChildren()) {
            copy.adopt(child);
        }
        return copy;
    }

    /** The reentrant lock under which the nodes of this tree change. Never run guest code while holding it. */
    public final Lock getLock() {
        StackRoom.requireToLock();
        RootNode root = getRootNode();
        return root == null ? ROOTLESS_LOCK : root.lock;
    }

    /** Runs a change to the tree under its lock. */
    public final void atomic(Runnable change) {
        Lock lock = getLock();
        lock.lock();
        try {
            change.run();
        } finally {
            lock.unlock();
        }
    }

    /** Tells that this node has become polymorphic. See {@link RootNode#isCloningAllowed}. */
    public final void reportPolymorphicSpecialize() {
        CompilerDirectives.transferToInterpreter();
        RootNode root = getRootNode();
        var target = root == null ? null : root.existingTarget();
        if (target != null && target.splitter != null) {
            target.splitter.notePolymorphism();
        }
    }

    @Override
    public String toString() {
        String name = getClass().getName();
        return name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1);
    }
}
