package dev.praline.nodes;

import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.Language;
import dev.praline.RootCallTarget;
import dev.praline.frame.FrameDescriptor;
import dev.praline.frame.Local;
import dev.praline.frame.VirtualFrame;
import dev.praline.internal.runtime.EngineMember;
import dev.praline.internal.runtime.Splitter;
import dev.praline.internal.runtime.Target;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** The top of a tree: a function, a script, or anything else that is called. It is the unit of compilation. */
public abstract class RootNode extends Node {
    final Lock lock = new ReentrantLock();

    private final @Nullable Language<?> language;
    private final FrameDescriptor frameDescriptor;

    @CompilationFinal
    private volatile @Nullable Target target;

    /** A root with no frame slots. One without a language is configured by the {@code praline.*} properties. */
    protected RootNode(@Nullable Language<?> language) {
        this(language, null);
    }

    /** A root whose frames have the descriptor's slots, or none if it is null. */
    protected RootNode(@Nullable Language<?> language, @Nullable FrameDescriptor frameDescriptor) {
        this.language = language;
        this.frameDescriptor = frameDescriptor == null ? new FrameDescriptor() : frameDescriptor;
    }

    /** A root that returns one value. */
    public static RootNode createConstantNode(Object constant) {
        return new RootNode(null) {
            @Override
            public Object execute(VirtualFrame frame) {
                return constant;
            }
        };
    }

    /** Runs one call, in a new frame. Partial evaluation starts here, with this root as a constant. */
    public abstract Object execute(VirtualFrame frame);

    /** The name in stack traces and compilation traces. */
    public @Nullable String getName() {
        return null;
    }

    /** Whether guest stack traces leave this root out, as they do a builtin. */
    public boolean isInternal() {
        return false;
    }

    /**
     * Whether call sites may run copies of this tree, which then specialize for their own arguments. They get one when
     * they ask, and when a node here has called {@link #reportPolymorphicSpecialize}. It is asked once.
     */
    public boolean isCloningAllowed() {
        return false;
    }

    /** Whether {@link #cloneUninitialized} makes the copies. If not, a deep copy is put aside before the tree runs. */
    protected boolean isCloneUninitializedSupported() {
        return false;
    }

    /** A new root that does what this one does, and has not specialized. */
    protected RootNode cloneUninitialized() {
        throw new UnsupportedOperationException(getClass().getName() + " does not override cloneUninitialized");
    }

    /** The variables that code at a node of this tree can name. The default is {@link Local#namedSlots}. */
    public List<Local> getLocals(Node position) {
        return Local.namedSlots(frameDescriptor, position.getEncapsulatingSourceSection());
    }

    public final FrameDescriptor getFrameDescriptor() {
        return frameDescriptor;
    }

    /** The language that this root was made with, or null. A constant in compiled code. */
    public final @Nullable Language<?> getLanguage() {
        return language;
    }

    /** The one call target of this root. The first request adopts the tree. */
    public final RootCallTarget getCallTarget() {
        Target existing = target;
        if (existing != null) {
            return existing;
        }
        CompilerDirectives.transferToInterpreterAndInvalidate();
        return createTarget();
    }

    private Target createTarget() {
        lock.lock();
        try {
            Target created = target;
            if (created == null) {
                adoptChildren();
                created = new Target(this, EngineMember.engineOf(language));
                if (isCloningAllowed()) {
                    created.splitter = new Splitter(created, new TreeCopier(this));
                }
                created.engine().targetCreated(created);
                target = created;
                created.engine().announce(created);
            }
            return created;
        } finally {
            lock.unlock();
        }
    }

    final @Nullable Target existingTarget() {
        return target;
    }

    final void treeChanged(Node node, String reason) {
        Target existing = target;
        if (existing != null) {
            existing.treeChanged(node, reason);
        }
    }

    @Override
    public Node copy() {
        RootNode copy = (RootNode) super.copy();
        copy.target = null;
        return copy;
    }

    @Override
    public String toString() {
        String name = getName();
        return name == null ? super.toString() : name;
    }
}
