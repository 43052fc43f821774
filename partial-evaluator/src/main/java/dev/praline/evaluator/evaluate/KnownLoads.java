package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The values of mutable fields and elements that a path has read or written since anything could last have changed
 * them. An immutable list, newest first.
 */
final class KnownLoads {
    static final KnownLoads NONE = new KnownLoads(new Load[0]);

    private static final int CAPACITY = 48;

    /**
     * @param family a field, or the type of the elements: stores to other families never touch this location
     * @param holder null's constant for a static field
     * @param index null's constant for a field
     */
    private record Load(Object family, Value holder, Value index, Value value) {}

    private final Load[] loads;

    private KnownLoads(Load[] loads) {
        this.loads = loads;
    }

    @Nullable
    Value find(Object family, Value holder, Value index) {
        for (Load load : loads) {
            if (load.holder.equals(holder) && load.index.equals(index) && load.family.equals(family)) {
                return load.value;
            }
        }
        return null;
    }

    KnownLoads afterLoad(Object family, Value holder, Value index, Value value) {
        Load[] more = new Load[Math.min(loads.length + 1, CAPACITY)];
        more[0] = new Load(family, holder, index, value);
        System.arraycopy(loads, 0, more, 1, more.length - 1);
        return new KnownLoads(more);
    }

    KnownLoads afterStore(Object family, Value holder, Value index, Value value) {
        List<Load> kept = new ArrayList<>();
        for (Load load : loads) {
            if (differ(load.holder, holder) || differ(load.index, index) || !load.family.equals(family)) {
                kept.add(load);
            }
        }
        return new KnownLoads(kept.toArray(new Load[0])).afterLoad(family, holder, index, value);
    }

    private static boolean differ(Value first, Value second) {
        return first instanceof Constant && second instanceof Constant && !first.equals(second);
    }

    /** What holds on both paths. */
    KnownLoads intersection(KnownLoads other) {
        if (other == this) {
            return this;
        }
        List<Load> kept = new ArrayList<>();
        for (Load load : loads) {
            // The same entry, not an equal one, which proves that its values are defined above the fork.
            for (Load candidate : other.loads) {
                if (candidate == load) {
                    kept.add(load);
                }
            }
        }
        return new KnownLoads(kept.toArray(new Load[0]));
    }
}
