package dev.praline.nodes.standard;

import dev.praline.Language;
import dev.praline.frame.FrameDescriptor;
import dev.praline.frame.Local;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.Node;
import dev.praline.nodes.NodeUtil;
import dev.praline.nodes.RootNode;
import dev.praline.source.SourceSection;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The root of a guest function. Its body starts by copying the arguments into their variables. */
public final class FunctionRoot extends RootNode {
    private final String name;
    private final SourceSection section;
    private final Object defaultResult;

    /** A {@link LocalNames}, under a type that the search for child fields need not load. */
    @Nullable
    BiFunction<Node, RootNode, List<Local>> localNames;

    private boolean cloningAllowed;

    @Child
    private BlockNode body;

    /** @param defaultResult what the function gives if its body ends without a return */
    public FunctionRoot(
            Language<?> language,
            FrameDescriptor slots,
            String name,
            SourceSection section,
            BlockNode body,
            Object defaultResult) {
        super(language, slots);
        this.name = name;
        this.section = section;
        this.body = body;
        this.defaultResult = defaultResult;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        return body.runAsBody(frame, defaultResult);
    }

    /**
     * Lets call sites have copies of this function once it calls too many functions, or meets too many shapes, to cache
     * them. Call it before {@link #getCallTarget}, if a {@link #deepCopy} of each node does what the node does.
     */
    public FunctionRoot allowCloning() {
        cloningAllowed = true;
        return this;
    }

    @Override
    public boolean isCloningAllowed() {
        return cloningAllowed;
    }

    @Override
    protected boolean isCloneUninitializedSupported() {
        return true;
    }

    /** The copies of call sites, and of property and method caches, start empty. What other nodes have learned stays. */
    @Override
    protected RootNode cloneUninitialized() {
        Lock lock = getLock();
        lock.lock();
        try {
            return NodeUtil.cloneNode(this);
        } finally {
            lock.unlock();
        }
    }

    @Override
    public List<Local> getLocals(Node position) {
        return localNames == null ? super.getLocals(position) : localNames.apply(position, this);
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public SourceSection getSourceSection() {
        return section;
    }
}
