package dev.praline.exception;

import dev.praline.nodes.Node;
import dev.praline.nodes.RootNode;
import dev.praline.source.SourceSection;
import org.jspecify.annotations.Nullable;

/** One call in a guest stack trace. */
public final class GuestStackFrame {
    private final RootNode root;
    private final @Nullable Node position;

    GuestStackFrame(RootNode root, @Nullable Node position) {
        this.root = root;
        this.position = position;
    }

    public RootNode getRootNode() {
        return root;
    }

    /** Where the call was when the exception passed, or else the function as a whole. */
    public @Nullable SourceSection getSourceLocation() {
        // After a guest handler has caught and rethrown the exception, the position may be in another function.
        return position != null && position.getRootNode() == root
                ? position.getEncapsulatingSourceSection()
                : root.getSourceSection();
    }

    /** The frame as {@code name (file:line:column)}. */
    @Override
    public String toString() {
        SourceSection location = getSourceLocation();
        return location == null ? root.toString() : root + " (" + location + ")";
    }
}
