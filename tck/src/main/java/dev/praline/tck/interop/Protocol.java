package dev.praline.tck.interop;

import dev.praline.interop.InteropLibrary;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The rules of {@link InteropLibrary}, as an assertion. */
public final class Protocol {
    /** How far the check follows members, elements, types and parents. */
    private static final int DEPTH = 2;

    private Protocol() {}

    /**
     * The value, and those that it leads to, answer as the protocol says, and alike through cached and uncached
     * libraries. Call it inside the value's context.
     */
    public static void assertFollowedBy(Object value) {
        Set<String> violations = new LinkedHashSet<>();
        check(value, "the value", DEPTH, violations);
        if (!violations.isEmpty()) {
            throw new AssertionError("A " + value.getClass().getName() + " breaks the interop protocol:\n  "
                    + String.join("\n  ", violations));
        }
    }

    private static void check(Object value, String path, int depth, Set<String> violations) {
        if (!InteropLibrary.isValidValue(value)) {
            violations.add(
                    path + ": " + value.getClass().getName() + " is no interop value. Make it implement GuestObject.");
            return;
        }
        Interview uncached = interview(InteropLibrary.getUncached(), value);
        uncached.violations.forEach(violation -> violations.add(path + ": " + violation));
        if (uncached.violations.isEmpty()) {
            InteropLibrary cached = InteropLibrary.getFactory().create(value);
            // The second round runs the cases that the first one added.
            for (int round = 0; round < 2; round++) {
                compare(uncached, interview(cached, value))
                        .forEach(violation -> violations.add(path + ", cached: " + violation));
            }
        }
        if (depth > 0) {
            uncached.reached.forEach((message, next) -> check(next, message + " of " + path, depth - 1, violations));
        }
    }

    private static Interview interview(InteropLibrary library, Object value) {
        Interview interview = new Interview();
        new PrimitiveRules(interview, library, value).check();
        new ObjectRules(interview, library, value).check();
        new ContainerRules(interview, library, value).check();
        return interview;
    }

    private static List<String> compare(Interview uncached, Interview cached) {
        List<String> differences = new ArrayList<>(cached.violations);
        cached.answers.forEach((message, answer) -> {
            String other = uncached.answers.get(message);
            if (other != null && !other.equals(answer)) {
                differences.add(message + " gives " + answer + ", but " + other + " uncached");
            }
        });
        return differences;
    }
}
