package dev.praline.tck.snippets;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The arguments of one call, as the snippets that make them. */
record Input(List<Snippet> values) {
    /** Every input of this many arguments. */
    static List<Input> all(List<Snippet> values, int arity) {
        if (arity == 0) {
            return List.of(new Input(List.of()));
        }
        return all(values, arity - 1).stream()
                .flatMap(start -> values.stream().map(start::plus))
                .toList();
    }

    private Input plus(Snippet value) {
        return new Input(Stream.concat(values.stream(), Stream.of(value)).toList());
    }

    @Override
    public String toString() {
        return values.stream().map(Snippet::toString).collect(Collectors.joining(", ", "(", ")"));
    }
}
