package dev.praline.it.javafuzz;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** The rules of {@code java.grammar}, whose header explains the notation. */
final class Grammar {
    static final Pattern SYMBOL = Pattern.compile("\\$\\w+");

    /** One way to write a symbol. */
    record Rule(String symbol, int weight, String text, List<String> holes) {}

    private final Map<String, List<Rule>> rules = new HashMap<>();
    private final Map<String, Derivation> simplest = new HashMap<>();

    Grammar() {
        String symbol = "";
        for (String line :
                resource("java.grammar").replaceAll("\n {6,}", " ").lines().toList()) {
            String[] parts = line.strip().split(" ", 2);
            if (line.startsWith("$")) {
                symbol = line;
            } else if (parts[0].equals("|")) {
                for (String word : parts[1].split(" ", -1)) {
                    add(symbol, 1, word);
                }
            } else if (line.startsWith(" ")) {
                add(symbol, Integer.parseInt(parts[0]), parts.length == 1 ? "" : parts[1]);
            }
        }
    }

    /** A text file of this package. */
    static String resource(String name) {
        try (InputStream in = Grammar.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void add(String symbol, int weight, String text) {
        List<String> holes =
                SYMBOL.matcher(text).results().map(hole -> hole.group()).toList();
        rules.computeIfAbsent(symbol, _unused -> new ArrayList<>()).add(new Rule(symbol, weight, text, holes));
    }

    List<Rule> rulesOf(String symbol) {
        return Objects.requireNonNull(rules.get(symbol), symbol);
    }

    Derivation simplest(String symbol) {
        Derivation known = simplest.get(symbol);
        if (known == null) {
            Rule first = rulesOf(symbol).get(0);
            known = new Derivation(
                    first, first.holes().stream().map(this::simplest).toList());
            simplest.put(symbol, known);
        }
        return known;
    }
}
