package dev.praline.tck.snippets;

import dev.praline.tck.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A guest function with its types. Its source either evaluates to the function or defines it as the global {@code
 * snippet}. It must keep no state from one call to the next.
 *
 * <pre>{@code
 * Snippet.of("a + b", "function snippet(a, b) { return a + b; }")
 *         .takes(NUMBER, NUMBER).gives(NUMBER)
 *         .takes(STRING, ANY).gives(STRING)
 * }</pre>
 *
 * The first signature that fits the arguments counts. If none fits, the function must raise a guest error.
 */
public final class Snippet {
    /** The global that holds the function, unless the source evaluates to it. */
    public static final String FUNCTION_NAME = "snippet";

    record Signature(List<Type> parameters, Type result) {}

    final String source;
    final List<Signature> signatures;
    private final String name;
    private final List<String> allowedErrors;

    private Snippet(String name, String source, List<Signature> signatures, List<String> allowedErrors) {
        this.name = name;
        this.source = source;
        this.signatures = signatures;
        this.allowedErrors = allowedErrors;
    }

    /** A snippet that still needs a signature. */
    public static Snippet of(String name, String source) {
        return new Snippet(name, source, List.of(), List.of());
    }

    /** Begins one more signature. */
    public Parameters takes(Type... parameters) {
        if (!signatures.isEmpty() && parameters.length != arity()) {
            throw new IllegalArgumentException("The signatures of '" + name + "' differ in their number of parameters");
        }
        return new Parameters(List.of(parameters));
    }

    /** Adds a signature with no parameters. */
    public Snippet gives(Type result) {
        return takes().gives(result);
    }

    /** Allows a guest error whose message has this text even for arguments that fit, as for a division by zero. */
    public Snippet mayFailWith(String text) {
        return new Snippet(name, source, signatures, plus(allowedErrors, text));
    }

    /** A signature that waits for its result. */
    public final class Parameters {
        private final List<Type> types;

        private Parameters(List<Type> types) {
            this.types = types;
        }

        public Snippet gives(Type result) {
            return new Snippet(name, source, plus(signatures, new Signature(types, result)), allowedErrors);
        }
    }

    private static <T> List<T> plus(List<T> list, T element) {
        return Stream.concat(list.stream(), Stream.of(element)).toList();
    }

    int arity() {
        if (signatures.isEmpty()) {
            throw new IllegalArgumentException(
                    "The snippet '" + name + "' has no signature. Add takes(...).gives(...).");
        }
        return signatures.get(0).parameters().size();
    }

    Optional<Signature> signatureFor(Object[] arguments) {
        return signatures.stream()
                .filter(signature -> IntStream.range(0, arguments.length)
                        .allMatch(i -> signature.parameters().get(i).includes(arguments[i])))
                .findFirst();
    }

    boolean allows(Outcome error) {
        return error.isGuestError() && allowedErrors.stream().anyMatch(error.text()::contains);
    }

    @Override
    public String toString() {
        return name;
    }
}
