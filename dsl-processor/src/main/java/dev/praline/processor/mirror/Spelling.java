package dev.praline.processor.mirror;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Forms names, and suggests the one that a misspelling meant. */
public final class Spelling {
    private static final Pattern WORD_BOUNDARY = Pattern.compile("(?<=[\\p{Ll}\\d])(?=\\p{Lu})");

    private Spelling() {}

    public static String capitalize(String name) {
        return Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }

    public static String constantCase(String name) {
        return WORD_BOUNDARY.matcher(name).replaceAll("_").toUpperCase(Locale.ROOT);
    }

    /** A sentence that offers the nearest known name, or {@code otherwise} if none is near. */
    public static String suggest(String unknown, Collection<String> known, String otherwise) {
        return known.stream()
                .filter(name -> !name.equals(unknown) && distance(unknown, name) <= 1 + unknown.length() / 3)
                .min(Comparator.comparingInt(name -> distance(unknown, name)))
                .map(name -> "Did you mean '" + name + "'?")
                .orElse(otherwise);
    }

    private static int distance(String a, String b) {
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int substitution = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(substitution, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[b.length()];
    }
}
