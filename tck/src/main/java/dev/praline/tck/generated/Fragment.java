package dev.praline.tck.generated;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Source text as a tree, so that it can be shrunk with no knowledge of its language. Parts are fragments, lists of
 * them, or anything else as its text. Text stays or goes with its fragment, so keep there what makes loops end.
 */
public final class Fragment {
    /** What the shrinker may put in this one's place. Fragments that agree on it can stand in for each other. */
    private final @Nullable String simplest;

    private final List<Object> parts;

    private Fragment(@Nullable String simplest, List<Object> parts) {
        this.simplest = simplest;
        this.parts = parts;
    }

    /** A fragment that the shrinker keeps, though it shrinks the parts. */
    public static Fragment of(Object... parts) {
        return new Fragment(null, flatten(parts));
    }

    /** Lines that the shrinker may drop, or replace by a statement inside them. */
    public static Fragment statement(Object... parts) {
        return new Fragment("", flatten(Arrays.asList(parts), "\n"));
    }

    /** An expression that the shrinker may replace by the simplest of its type, or by one of its type inside it. */
    public static Fragment expression(String simplest, Object... parts) {
        return new Fragment(simplest, flatten(parts));
    }

    private static List<Object> flatten(Object... parts) {
        return Stream.of(parts)
                .flatMap(part -> part instanceof List<?> list ? flatten(list.toArray()).stream() : Stream.of(part))
                .toList();
    }

    /** The fragments that are one step smaller, outermost steps first. */
    List<Fragment> smaller() {
        List<Fragment> smaller = new ArrayList<>();
        if (simplest != null && !toString().equals(simplest)) {
            smaller.add(new Fragment(simplest, List.of(simplest)));
            addStandIns(simplest, smaller);
        }
        for (int index = 0; index < parts.size(); index++) {
            if (parts.get(index) instanceof Fragment part) {
                for (Fragment replacement : part.smaller()) {
                    List<Object> changed = new ArrayList<>(parts);
                    changed.set(index, replacement);
                    smaller.add(new Fragment(simplest, changed));
                }
            }
        }
        return smaller;
    }

    private void addStandIns(String wanted, List<Fragment> standIns) {
        for (Object part : parts) {
            if (part instanceof Fragment inner) {
                if (wanted.equals(inner.simplest)) {
                    standIns.add(inner);
                } else {
                    inner.addStandIns(wanted, standIns);
                }
            }
        }
    }

    /** The source, with statements indented by how deep they lie in other statements. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        write(text, -1);
        return text.toString();
    }

    private void write(StringBuilder text, int outerDepth) {
        int depth = "".equals(simplest) ? outerDepth + 1 : outerDepth;
        for (Object part : parts) {
            if (part instanceof Fragment inner) {
                inner.write(text, depth);
            } else if (!part.equals("")) {
                boolean startsLine = !text.isEmpty() && text.charAt(text.length() - 1) == '\n';
                text.append(startsLine ? "  ".repeat(Math.max(depth, 0)) : "").append(part);
            }
        }
    }
}
