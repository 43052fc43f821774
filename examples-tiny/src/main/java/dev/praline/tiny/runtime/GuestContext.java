package dev.praline.tiny.runtime;

import dev.praline.CallTarget;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.exception.ExitException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The state that the sources of one context share. */
public final class GuestContext {
    private final PrintStream out;
    private final Map<String, CallTarget> functions = new HashMap<>();

    public GuestContext(OutputStream out) {
        this.out = new PrintStream(out, true, StandardCharsets.UTF_8);
    }

    @Boundary
    public void print(Object value) {
        out.println(value);
        if (out.checkError()) {
            // Nobody reads the output any more, as when a pipe is closed.
            throw new ExitException(1);
        }
    }

    /** Lets the host find these functions. Guest code calls only those of its own source. */
    public void export(Map<String, CallTarget> defined) {
        functions.putAll(defined);
    }

    public @Nullable CallTarget findFunction(String name) {
        return functions.get(name);
    }
}
