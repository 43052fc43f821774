package dev.praline.lox.runtime;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.Language;
import dev.praline.nodes.Node;
import dev.praline.nodes.standard.GlobalScope;
import dev.praline.nodes.standard.Globals;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** The state of one context: its globals and its output. */
public final class LoxContext extends Globals {
    private final Language<LoxContext> language;
    private final OutputStream out;

    public LoxContext(Language<LoxContext> language, OutputStream out) {
        this.language = language;
        this.out = out;
    }

    public Language<LoxContext> language() {
        return language;
    }

    public Object scope() {
        return new GlobalScope(this, Foreign.getUncached());
    }

    @Override
    protected RuntimeException undefined(String name, Node location) {
        return new LoxError("Undefined variable '" + name + "'.", location);
    }

    @Boundary
    public void print(Object value, Node location) {
        try {
            out.write((Values.show(value) + "\n").getBytes(StandardCharsets.UTF_8));
            out.flush();
        } catch (IOException e) {
            throw new LoxError("Cannot write output: " + e.getMessage() + ".", location);
        }
    }
}
