package dev.praline.tiny.runtime;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.exception.GuestException;
import dev.praline.interop.GuestObject;
import dev.praline.interop.InteropLibrary;
import dev.praline.nodes.Node;

/** A program did something that the language forbids. */
public final class GuestError extends GuestException {
    private static final long serialVersionUID = 1;

    private GuestError(String message, Node location) {
        super(message, location);
    }

    /** Joins the parts into the message. A boundary, so that doing so stays out of compiled code. */
    @Boundary
    public static GuestError at(Node location, Object... parts) {
        StringBuilder message = new StringBuilder(location.getEncapsulatingSourceSection() + ": ");
        for (Object part : parts) {
            message.append(part instanceof GuestObject ? InteropLibrary.display(part) : part);
        }
        return new GuestError(message.toString(), location);
    }
}
