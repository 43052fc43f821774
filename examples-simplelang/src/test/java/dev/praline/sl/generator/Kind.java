package dev.praline.sl.generator;

import dev.praline.tck.generated.Fragment;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** What the generator knows of an expression's values. Most programs get far only because it keeps to these. */
enum Kind {
    NUMBER("0"),
    BOOLEAN("(0 == 0)"),
    /** One with the fields of {@link #FIELDS}. */
    OBJECT("o"),
    /** One that calls no other guest function. */
    FUNCTION("leaf0"),
    ANY("1");

    static final Map<Kind, List<String>> FIELDS =
            new EnumMap<>(Map.of(NUMBER, List.of("x", "y"), OBJECT, List.of("next"), ANY, List.of("w")));

    private final String simplest;

    Kind(String simplest) {
        this.simplest = simplest;
    }

    Fragment of(Object... parts) {
        return Fragment.expression(simplest, parts);
    }
}
