package dev.praline.it.javafuzz;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes a derivation as the body of a class. */
final class SourceWriter {
    private static final Pattern PLACEHOLDER = Pattern.compile(Grammar.SYMBOL + "|##?|==>");

    private final Grammar grammar;
    private final StringBuilder declarations = new StringBuilder();
    private int lastNumber;

    private SourceWriter(Grammar grammar) {
        this.grammar = grammar;
    }

    static String write(Grammar grammar, Derivation program) {
        SourceWriter writer = new SourceWriter(grammar);
        StringBuilder text = new StringBuilder();
        writer.write(program, List.of(), text);
        return text.append(writer.declarations).toString();
    }

    private void write(Derivation derivation, List<Integer> enclosingLoops, StringBuilder use) {
        String template = derivation.rule().text();
        if (template.contains("##") && enclosingLoops.isEmpty()) {
            write(grammar.simplest(derivation.rule().symbol()), enclosingLoops, use);
            return;
        }
        int number = ++lastNumber;
        List<Integer> loops = new ArrayList<>(enclosingLoops);
        if (template.contains("loop#:")) {
            loops.add(number);
        }
        Iterator<Derivation> children = derivation.children().iterator();
        StringBuilder text = use;
        Matcher placeholder = PLACEHOLDER.matcher(template);
        while (placeholder.find()) {
            placeholder.appendReplacement(text, "");
            switch (placeholder.group()) {
                case "#" -> text.append(number);
                // The choice must not depend on the rest of the program, which shrinking changes.
                case "##" -> text.append(loops.get(derivation.size() % 3 == 0 ? 0 : loops.size() - 1));
                case "==>" -> {
                    text = new StringBuilder("\n");
                    loops.clear();
                }
                default -> write(children.next(), loops, text);
            }
        }
        placeholder.appendTail(text);
        if (text != use) {
            declarations.append(text);
        } else if (derivation.rule().symbol().equals("$statement")) {
            text.append('\n');
        }
    }
}
