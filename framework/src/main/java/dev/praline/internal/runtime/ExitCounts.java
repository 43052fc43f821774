package dev.praline.internal.runtime;

import dev.praline.nodes.Node;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How often an explained unit was left at each exit that keeps the code, of which events tell only once. */
public final class ExitCounts {
    /** One exit. */
    public record Count(String reason, @Nullable Node node, long times) {}

    private final IdentityHashMap<Object, Count> counts = new IdentityHashMap<>();

    public synchronized void add(Object exit, String reason, @Nullable Node node) {
        Count before = counts.get(exit);
        counts.put(exit, new Count(reason, node, before == null ? 1 : before.times + 1));
    }

    public synchronized List<Count> all() {
        return new ArrayList<>(counts.values());
    }
}
