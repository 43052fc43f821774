package dev.praline.internal.host;

import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.nodes.Node;
import org.jspecify.annotations.Nullable;

/** Hands Java values to guest code at one site. While they are of one class, it knows how without looking it up. */
final class ToGuestNode extends Node {
    /** @param type null for a class whose instances cross as they are */
    private record Known(
            Class<?> javaClass, Host host, @Nullable HostType type) {}

    private static final ToGuestNode UNCACHED = new ToGuestNode(true);

    @CompilationFinal
    private @Nullable Known known;

    @CompilationFinal
    private boolean metOthers;

    @CompilationFinal
    private boolean metNull;

    private ToGuestNode(boolean general) {
        this.metOthers = general;
        this.metNull = general;
    }

    static ToGuestNode create(boolean cached) {
        return cached ? new ToGuestNode(false) : UNCACHED;
    }

    @Override
    public boolean isAdoptable() {
        return this != UNCACHED;
    }

    Object execute(Host host, @Nullable Object value) {
        if (value == null) {
            if (!metNull) {
                CompilerDirectives.transferToInterpreterAndInvalidate();
                metNull = true;
            }
            return Host.NULL;
        }
        Known first = known;
        if (first != null && value.getClass() == first.javaClass && host == first.host) {
            return first.type == null ? value : new HostObject(value, first.type);
        } else if (metOthers) {
            return host.asGuestValue(value);
        }
        CompilerDirectives.transferToInterpreterAndInvalidate();
        Object guest = host.asGuestValue(value);
        if (first != null || Views.mayBeView(value) || Adapter.find(value, host) != null) {
            metOthers = true;
        } else {
            HostType type = guest != value && guest instanceof HostObject wrapper ? wrapper.type : null;
            known = new Known(value.getClass(), host, type);
        }
        return guest;
    }
}
