package dev.praline.exception;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.interop.GuestObject;
import dev.praline.nodes.Node;
import dev.praline.nodes.RootNode;
import dev.praline.source.SourceSection;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An error of the guest program. It collects its guest stack trace while it unwinds. */
public abstract class GuestException extends RuntimeException implements GuestObject {
    /** How many of the innermost calls a stack trace keeps. */
    public static final int STACK_TRACE_LIMIT = 1024;

    private static final long serialVersionUID = 1;

    private final transient @Nullable Node location;

    /** Where the exception is in the activation that it is about to leave. */
    private transient @Nullable Node position;

    private transient @Nullable List<GuestStackFrame> frames;
    private int omittedFrames;

    /** An error with no known location. */
    protected GuestException(@Nullable String message) {
        this(message, null);
    }

    /** @param location the node that failed, if it is known */
    protected GuestException(@Nullable String message, @Nullable Node location) {
        super(message, null, true, false);
        this.location = location;
        this.position = location;
    }

    /** The node that failed, if it is known. */
    public final @Nullable Node getLocation() {
        return location;
    }

    /** The guest code that failed or, if that was internal, the innermost call that led to it. */
    @Boundary
    public @Nullable SourceSection getSourceLocation() {
        SourceSection own = location == null ? null : location.getEncapsulatingSourceSection();
        return own != null || frames == null ? own : frames.get(0).getSourceLocation();
    }

    /** The calls that the exception has left so far, innermost first, without internal ones. */
    @Boundary
    public final List<GuestStackFrame> getGuestStackTrace() {
        return frames == null ? List.of() : List.copyOf(frames);
    }

    /** How many outer calls the stack trace leaves out, past {@link #STACK_TRACE_LIMIT}. */
    public final int getOmittedFrameCount() {
        return omittedFrames;
    }

    /** Called by the runtime as the exception leaves {@code callee}, which was called from {@code site}. */
    @Boundary
    public final void unwind(RootNode callee, @Nullable Node site) {
        if (!callee.isInternal()) {
            if (frames == null) {
                frames = new ArrayList<>();
            }
            if (frames.size() < STACK_TRACE_LIMIT) {
                frames.add(new GuestStackFrame(callee, position));
            } else {
                omittedFrames++;
            }
        }
        position = site;
    }
}
