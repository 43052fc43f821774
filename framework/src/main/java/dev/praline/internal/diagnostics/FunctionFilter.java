package dev.praline.internal.diagnostics;

import dev.praline.internal.runtime.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Chooses functions by name: patterns with {@code *} and {@code ?} between commas, where {@code ~} excludes. */
public final class FunctionFilter {
    private final List<Pattern> included = new ArrayList<>();
    private final List<Pattern> excluded = new ArrayList<>();

    /** With no pattern that includes, every function is included. */
    public FunctionFilter(String patterns) {
        for (String part : patterns.split(",", -1)) {
            String pattern = part.strip();
            if (pattern.startsWith("~")) {
                excluded.add(glob(pattern.substring(1)));
            } else if (!pattern.isEmpty()) {
                included.add(glob(pattern));
            }
        }
    }

    private static Pattern glob(String pattern) {
        StringBuilder regex = new StringBuilder();
        pattern.codePoints()
                .forEach(character -> regex.append(
                        switch (character) {
                            case '*' -> ".*";
                            case '?' -> ".";
                            default -> Pattern.quote(Character.toString(character));
                        }));
        return Pattern.compile(regex.toString(), Pattern.DOTALL);
    }

    /** A loop also goes by the name of its function, and a copy by that of its original. */
    public boolean accepts(Target target) {
        Target function = target.function();
        return accepts(
                target.toString(), function.toString(), function.getRootNode().toString());
    }

    boolean accepts(String... names) {
        return (included.isEmpty() || matches(included, names)) && !matches(excluded, names);
    }

    private static boolean matches(List<Pattern> patterns, String[] names) {
        for (Pattern pattern : patterns) {
            for (String name : names) {
                if (pattern.matcher(name).matches()) {
                    return true;
                }
            }
        }
        return false;
    }
}
