package dev.praline.tck.snippets;

import dev.praline.tck.Outcome;
import dev.praline.tck.Tier;
import dev.praline.tck.internal.ForeignPrimitive;
import dev.praline.tck.internal.Setup;
import dev.praline.tck.internal.Shrinker;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks one snippet on every combination of values. */
final class SnippetCheck {
    /** Code meets an input, is compiled again for it, and once more for an exception that the input raises. */
    private static final int CALLS_PER_INPUT = 3;

    private static final int COMPLAINTS_SHOWN = 3;

    private record Mismatch(int position, Outcome outcome, TreeState state, List<String> staleFields) {}

    private final LanguageProvider provider;
    private final Snippet snippet;
    private final long seed = Setup.seed();
    private final Map<Input, Reference> references = new LinkedHashMap<>();

    SnippetCheck(LanguageProvider provider, Snippet snippet) {
        this.provider = provider;
        this.snippet = snippet;
    }

    String name() {
        return snippet.toString();
    }

    private Setup setup(Tier tier) {
        return Setup.of(provider::newLanguage, tier, seed, Setup.ON_REQUEST);
    }

    private synchronized Map<Input, Reference> references() {
        if (references.isEmpty()) {
            Setup interpreter = setup(Tier.INTERPRETER);
            Map<Input, Reference> all = new LinkedHashMap<>();
            for (Input input : Input.all(provider.values(), snippet.arity())) {
                all.put(input, Reference.of(interpreter, snippet, input));
            }
            references.putAll(all);
        }
        return references;
    }

    /** Arguments that fit a signature give its type, and all others a guest error. */
    void checkTypes() {
        List<String> complaints = new ArrayList<>();
        references().forEach((input, reference) -> {
            if (reference.complaint() != null) {
                complaints.add("\n  " + input + " " + reference.complaint());
            }
        });
        if (!complaints.isEmpty()) {
            throw new AssertionError(this + " breaks its declaration for " + complaints.size() + " of "
                    + references().size() + " inputs:"
                    + complaints.stream().limit(COMPLAINTS_SHOWN).collect(Collectors.joining()));
        }
        for (Snippet.Signature signature : snippet.signatures) {
            if (inputsOf(signature).isEmpty()) {
                throw new AssertionError("No values reach the signature " + signature.parameters() + " of " + this);
            }
        }
    }

    /** Its results follow the interop protocol. Wherever it takes a primitive value, it takes another language's too. */
    void checkInterop() {
        try (Trial trial = new Trial(setup(Tier.INTERPRETER), snippet)) {
            Set<Class<?>> checked = new HashSet<>();
            references().forEach((input, reference) -> {
                if (reference.outcome().ending() != Outcome.Ending.RESULT) {
                    return;
                }
                Object[] foreign = Stream.of(trial.arguments(input))
                        .map(ForeignPrimitive::disguise)
                        .toArray();
                List<Object> results = new ArrayList<>();
                Outcome outcome = trial.call(foreign, results::add);
                if (outcome.ending() != Outcome.Ending.RESULT) {
                    throw new AssertionError(
                            this + " takes " + input + ", but for the same values of another language it gave "
                                    + outcome + "\n  Convert what comes in, as ImportNode does.");
                }
                if (checked.add(results.get(0).getClass())) {
                    trial.assertFollowsProtocol(results.get(0));
                }
            });
        }
    }

    /** The top scope follows the interop protocol, once this snippet is defined. */
    void checkScope() {
        try (Trial trial = new Trial(setup(Tier.INTERPRETER), snippet)) {
            trial.assertScopeFollowsProtocol();
        }
    }

    /** Whatever the tree has seen before, each input gives in this tier what it gives a fresh, interpreted tree. */
    void checkOrders(Tier tier) {
        Random random = new Random(seed * 31 + tier.ordinal());
        // All inputs together soon make a tree generic, so those of each signature also get a tree to themselves.
        Set<List<Input>> groups = new LinkedHashSet<>();
        snippet.signatures.forEach(signature -> groups.add(inputsOf(signature)));
        groups.add(List.copyOf(references().keySet()));
        for (List<Input> group : groups) {
            List<Input> order = new ArrayList<>(group);
            Collections.shuffle(order, random);
            Optional<Mismatch> mismatch = firstMismatch(tier, order);
            if (mismatch.isPresent()) {
                throw new AssertionError(explain(tier, order.subList(0, mismatch.get().position + 1), mismatch.get()));
            }
        }
    }

    private List<Input> inputsOf(Snippet.Signature signature) {
        return references().keySet().stream()
                .filter(input -> signature.equals(reference(input).signature()))
                .toList();
    }

    private Reference reference(Input input) {
        return Objects.requireNonNull(references().get(input));
    }

    private Optional<Mismatch> firstMismatch(Tier tier, List<Input> order) {
        try (Trial trial = new Trial(setup(tier), snippet)) {
            for (int position = 0; position < order.size(); position++) {
                Input input = order.get(position);
                Outcome expected = reference(input).outcome();
                // Such an input has failed the check of types, and says nothing more here.
                for (int call = 0; call < CALLS_PER_INPUT && !expected.isInternalError(); call++) {
                    Outcome outcome = trial.call(input);
                    if (!outcome.equals(expected)) {
                        return Optional.of(new Mismatch(position, outcome, trial.state(), trial.staleFields()));
                    }
                }
            }
            return Optional.empty();
        }
    }

    private String explain(Tier tier, List<Input> failing, Mismatch first) {
        List<Input> order = Shrinker.shrink(
                failing, Shrinker::sublists, fewer -> firstMismatch(tier, fewer).isPresent());
        Mismatch mismatch = firstMismatch(tier, order).orElse(first);
        Input last = order.get(order.size() - 1);
        return this + " is wrong in the tier " + tier + ", with -Dpraline.tck.seed=" + seed
                + "\n  Smallest order of inputs: " + order
                + "\n  " + last + " gives a fresh, interpreted tree "
                + reference(last).outcome()
                + "\n  but here it gave " + mismatch.outcome
                + "\n  " + diagnose(order, reference(last), mismatch);
    }

    private String diagnose(List<Input> order, Reference reference, Mismatch mismatch) {
        if (firstMismatch(Tier.INTERPRETER, order).isPresent()) {
            return "The interpreter does this too, so a specialization disagrees with the one that takes its place. "
                    + "What the earlier inputs changed: " + reference.state().differences(mismatch.state);
        } else if (!mismatch.staleFields.isEmpty()) {
            return "@CompilationFinal state changed while the compiled code stayed valid: " + mismatch.staleFields
                    + ". Call CompilerDirectives.transferToInterpreterAndInvalidate() before changing it.";
        }
        return "The interpreter gets this order right. Look for @CompilationFinal state outside the nodes that changes "
                + "with no invalidation, and for uses of inInterpreter(). Failing that, the fault is Praline's.";
    }

    @Override
    public String toString() {
        return "'" + snippet + "' (" + snippet.source + ")";
    }
}
