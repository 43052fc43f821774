package dev.praline.sl.parser;

import dev.praline.strings.GuestString;
import java.util.HashMap;
import java.util.Map;

/** Makes the equal literals and property names of a source one object, so that most comparisons end at identity. */
final class StringPool {
    private final Map<String, GuestString> strings = new HashMap<>();

    GuestString of(String text) {
        GuestString string = strings.get(text);
        if (string == null) {
            string = GuestString.fromJavaString(text);
            strings.put(text, string);
        }
        return string;
    }
}
