package dev.praline.tutorial;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One hunk of a {@code diff} listing. With nothing before it, it makes a file. */
record Change(String file, String before, String after) {
    /** A listing is a line {@code --- file}, then hunks that lines of {@code @@} separate. */
    static List<Change> parse(String listing) {
        String[] headerAndHunks = listing.split("\n", 2);
        String file = headerAndHunks[0].replaceFirst("^--- ", "");
        return Stream.of(headerAndHunks[1].split("(?m)^@@\n"))
                .map(hunk -> new Change(file, without("+", hunk), without("-", hunk)))
                .toList();
    }

    private static String without(String sign, String hunk) {
        return hunk.lines()
                .filter(line -> !line.startsWith(sign))
                .map(line -> line.isEmpty() ? "\n" : line.substring(1) + "\n")
                .collect(Collectors.joining());
    }

    Change reversed() {
        return new Change(file, after, before);
    }

    void applyTo(Map<String, String> files) {
        String text = files.getOrDefault(file, "");
        int start = text.indexOf(before);
        if (start < 0 || start != text.lastIndexOf(before)) {
            throw new IllegalStateException("The tutorial expects this exactly once in " + file + ":\n" + before);
        }
        files.put(file, text.replace(before, after));
    }
}
