package dev.praline.tools.profiler;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A function as reached through one chain of callers: a box of the flame graph. */
final class CallPath {
    final GuestFunction function;
    final @Nullable CallPath caller;
    private final Map<GuestFunction, CallPath> callees = new LinkedHashMap<>();

    double self;
    double total;

    CallPath(GuestFunction function, @Nullable CallPath caller) {
        this.function = function;
        this.caller = caller;
    }

    CallPath callee(GuestFunction called) {
        CallPath path = callees.get(called);
        if (path == null) {
            path = new CallPath(called, this);
            callees.put(called, path);
        }
        return path;
    }

    /** The most expensive first. */
    List<CallPath> callees() {
        return callees.values().stream()
                .sorted(Comparator.comparingDouble(path -> -path.total))
                .toList();
    }
}
