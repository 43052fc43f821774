package dev.praline.evaluator.framework;

import dev.praline.evaluator.backend.Backend;
import dev.praline.evaluator.evaluate.Speculations;
import dev.praline.evaluator.graph.Port;
import dev.praline.internal.compiler.Signature;
import dev.praline.internal.runtime.Target;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the compiler keeps with a call target from one compilation to the next. */
public final class TargetData {
    private final Target target;
    private final Speculations speculations = new Speculations();

    /** The ports of one signature, by back end: a caller may belong to another engine than the target. */
    private final Map<Backend, Port> ports = new java.util.WeakHashMap<>();

    private @Nullable Signature signatureOfPorts;

    private TargetData(Target target) {
        this.target = target;
    }

    public static TargetData of(Target target) {
        synchronized (target) {
            if (target.compilerData == null) {
                target.compilerData = new TargetData(target);
            }
            return (TargetData) target.compilerData;
        }
    }

    public Speculations speculations() {
        return speculations;
    }

    public synchronized Port port(Backend backend, Signature signature) {
        if (signature != signatureOfPorts) {
            if (!signature.current().isValid()) {
                // The unit that asks is already invalid, and must not displace the current port.
                return backend.newPort(target.toString(), target, signature);
            }
            ports.clear();
            signatureOfPorts = signature;
        }
        Port port = ports.get(backend);
        if (port == null) {
            port = backend.newPort(target.toString(), target, signature);
            ports.put(backend, port);
        }
        return port;
    }
}
