package dev.praline.tiny.runtime;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.exception.ExitException;
import dev.praline.interop.GuestObject;
import dev.praline.interop.InteropLibrary;
import dev.praline.nodes.Node;
import dev.praline.nodes.standard.Globals;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** The state that the sources of one context share. */
public final class GuestContext {
    private final PrintStream out;

    private final Globals functions = new Globals() {
        @Override
        protected RuntimeException undefined(String name, Node location) {
            return GuestError.at(location, "There is no function ", name);
        }
    };

    public GuestContext(OutputStream out) {
        this.out = new PrintStream(out, true, StandardCharsets.UTF_8);
    }

    @Boundary
    public void print(Object value) {
        out.println(value instanceof GuestObject ? InteropLibrary.display(value) : value);
        if (out.checkError()) {
            // Nobody reads the output any more, as when a pipe is closed.
            throw new ExitException(1);
        }
    }

    /** The functions, by name. Each is a constant in compiled code until a later source defines it again. */
    public Globals functions() {
        return functions;
    }
}
