package dev.praline.tutorial;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the steps from the page. Paths are relative to this module. */
final class Tutorial {
    private static final Path PAGE = Path.of("../docs/tutorial.md");
    private static final Path LANGUAGE = Path.of("src/main/java/dev/praline/tiny");

    /** Changes above this comment lead to the language's sources, and those below it start from them. */
    private static final String ANCHOR = "<!-- The archetype's language.";

    private static final Pattern HEADING = Pattern.compile("(?m)^### (?=\\d)");

    private Tutorial() {}

    static List<Step> steps() throws IOException {
        return steps(read(PAGE), sources());
    }

    static List<Step> steps(String page, Map<String, String> sources) {
        Map<String, String> files = new TreeMap<>(sources);
        List<Change> made = changes(page.substring(0, page.indexOf(ANCHOR)));
        for (int i = made.size() - 1; i >= 0; i--) {
            made.get(i).reversed().applyTo(files);
        }

        List<Step> steps = new ArrayList<>();
        String program = "";
        for (String section : HEADING.splitAsStream(page).skip(1).toList()) {
            changes(section).forEach(change -> change.applyTo(files));
            listings("java", section).forEach(listing -> requireIn(files, listing));
            for (String listing : listings("tiny", section)) {
                program = listing;
            }
            steps.add(new Step(section.substring(0, section.indexOf('\n')), Map.copyOf(files), program));
        }
        return steps;
    }

    private static List<Change> changes(String text) {
        return listings("diff", text).stream()
                .flatMap(listing -> Change.parse(listing).stream())
                .toList();
    }

    private static List<String> listings(String kind, String text) {
        return Pattern.compile("(?ms)^```" + kind + "\n(.*?)^```")
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static void requireIn(Map<String, String> files, String listing) {
        if (files.values().stream()
                .noneMatch(text -> text.contains(listing) || text.contains(listing.replaceAll("(?m)^(?=.)", "    ")))) {
            throw new IllegalStateException("The tutorial lists this, but no file has it:\n" + listing);
        }
    }

    private static Map<String, String> sources() throws IOException {
        Map<String, String> sources = new TreeMap<>();
        try (Stream<Path> files = Files.walk(LANGUAGE)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                sources.put(LANGUAGE.relativize(file).toString().replace(File.separatorChar, '/'), read(file));
            }
        }
        return sources;
    }

    private static String read(Path file) throws IOException {
        return Files.readString(file).replace("\r\n", "\n");
    }
}
