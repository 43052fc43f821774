package dev.praline.tck.snippets;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.praline.tck.Outcome;
import dev.praline.tck.Tier;
import dev.praline.tck.internal.Session;
import dev.praline.tck.internal.Setup;
import dev.praline.tck.internal.TierTests;
import dev.praline.tck.internal.Watchdog;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;

/**
 * The tests of all that a provider describes.
 *
 * <pre>{@code
 * @TestFactory
 * Stream<DynamicNode> snippets() {
 *     return SnippetTests.of(new MyProvider());
 * }
 * }</pre>
 */
public final class SnippetTests {
    private final LanguageProvider provider;
    private final List<SnippetCheck> checks;

    private SnippetTests(LanguageProvider provider) {
        assertFalse(provider.values().isEmpty(), "The provider gives no values");
        this.provider = provider;
        this.checks = Stream.of(provider.values(), provider.operators(), provider.statements())
                .flatMap(List::stream)
                .map(snippet -> new SnippetCheck(provider, snippet))
                .toList();
    }

    /** The tests, grouped by tier. */
    public static Stream<DynamicNode> of(LanguageProvider provider) {
        return new SnippetTests(provider).stream();
    }

    private Stream<DynamicNode> stream() {
        Stream<DynamicNode> interpreted = Stream.of(
                dynamicContainer("types", eachSnippet(SnippetCheck::checkTypes)),
                dynamicContainer(
                        "interop",
                        Stream.concat(
                                eachSnippet(SnippetCheck::checkInterop),
                                Stream.of(dynamicTest("top scope", checks.get(0)::checkScope)))),
                dynamicContainer(
                        "invalid sources", provider.invalidSources().stream().map(this::refusal)));
        return Stream.concat(interpreted, TierTests.inEachTier(this::testsIn));
    }

    private Stream<DynamicTest> testsIn(Tier tier) {
        return Stream.concat(
                eachSnippet(check -> check.checkOrders(tier)),
                provider.scripts().stream().map(script -> run(script, tier)));
    }

    private Stream<DynamicTest> eachSnippet(Consumer<SnippetCheck> test) {
        return checks.stream()
                .map(check -> dynamicTest(
                        check.name(),
                        () -> Watchdog.run(check::toString, Executors.callable(() -> test.accept(check)))));
    }

    private DynamicTest run(Script script, Tier tier) {
        return dynamicTest(script.name(), () -> {
            Setup setup = setup(tier);
            Outcome outcome = outcomeOf(setup, script.name(), script.source());
            Supplier<String> message = () -> script.name() + " gave " + outcome + "\n  with " + setup.commandLine();
            assertEquals(Outcome.Ending.RESULT, outcome.ending(), message);
            assertEquals(
                    script.output().lines().toList(), outcome.output().lines().toList(), message);
        });
    }

    private DynamicTest refusal(String source) {
        return dynamicTest('"' + source + '"', () -> {
            Outcome outcome = outcomeOf(setup(Tier.INTERPRETER), "invalid", source);
            assertEquals(Outcome.Ending.SYNTAX_ERROR, outcome.ending(), () -> source + " gave " + outcome);
        });
    }

    private Setup setup(Tier tier) {
        return Setup.of(provider::newLanguage, tier, Setup.seed(), Setup.EAGER);
    }

    private static Outcome outcomeOf(Setup setup, String name, String source) {
        return Watchdog.run(() -> source, () -> new Session(setup).runProgram(name, source));
    }
}
