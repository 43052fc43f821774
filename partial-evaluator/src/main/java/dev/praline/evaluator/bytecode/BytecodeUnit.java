package dev.praline.evaluator.bytecode;

import dev.praline.internal.compiler.CompiledCode;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The superclass of a unit's generated class, which adds the generic entry and the typed one. */
public abstract class BytecodeUnit extends CompiledCode {
    private @Nullable CallSitePort port;
    private @Nullable Validity validity;
    private int bytes;
    private int methods;

    protected BytecodeUnit() {}

    final void attach(CallSitePort served, Validity flag, int totalBytes, int methodCount) {
        port = served;
        validity = flag;
        bytes = totalBytes;
        methods = methodCount;
    }

    @Override
    public final void activate() {
        Objects.requireNonNull(port).activate(this);
    }

    @Override
    public final void invalidate() {
        Objects.requireNonNull(validity).end();
        Objects.requireNonNull(port).deactivate(this);
    }

    @Override
    public final String describeSize() {
        return bytes + " bytes of bytecode" + (methods == 1 ? "" : " in " + methods + " methods");
    }
}
