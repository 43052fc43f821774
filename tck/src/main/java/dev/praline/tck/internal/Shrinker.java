package dev.praline.tck.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Makes a failing case small. */
public final class Shrinker {
    private Shrinker() {}

    /**
     * Steps to a smaller case that still fails, until there is none.
     *
     * @param smaller the cases one step smaller than a case, the boldest first
     */
    public static <T> T shrink(T failing, Function<T, List<T>> smaller, Predicate<T> fails) {
        T best = failing;
        List<T> candidates = smaller.apply(best);
        // Carrying on at the same place, and wrapping around, tries what has just been refused last.
        int position = 0;
        for (int refused = 0; refused < candidates.size(); ) {
            position %= candidates.size();
            if (fails.test(candidates.get(position))) {
                best = candidates.get(position);
                candidates = smaller.apply(best);
                refused = 0;
            } else {
                position++;
                refused++;
            }
        }
        return best;
    }

    /** The list without each of its halves, then each of its quarters, and so on down to each element. */
    public static <E> List<List<E>> sublists(List<E> list) {
        List<List<E>> sublists = new ArrayList<>();
        for (int length = list.size() / 2; length > 0; length /= 2) {
            for (int start = 0; start < list.size(); start += length) {
                List<E> rest = new ArrayList<>(list);
                rest.subList(start, Math.min(start + length, list.size())).clear();
                sublists.add(rest);
            }
        }
        return sublists;
    }
}
