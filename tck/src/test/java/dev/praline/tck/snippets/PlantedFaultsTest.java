package dev.praline.tck.snippets;

import static dev.praline.tck.Verdicts.assertMentions;
import static dev.praline.tck.snippets.Type.NUMBER;
import static dev.praline.tck.snippets.Type.STRING;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.praline.Language;
import dev.praline.tck.Calculator;
import dev.praline.tck.Calculator.Fault;
import dev.praline.tck.Verdicts;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A sound language passes, and each planted fault fails just the tests that it should, with a message that finds it. */
class PlantedFaultsTest {
    private static final List<Snippet> OPERATORS = List.of(
            Snippet.of("half", "half").takes(NUMBER).gives(NUMBER),
            Snippet.of("length", "length").takes(STRING).gives(NUMBER),
            Snippet.of("square", "square").takes(NUMBER).gives(NUMBER));

    private record Provider(Fault fault, List<Snippet> operators, List<Script> scripts, List<String> invalidSources)
            implements LanguageProvider {
        @Override
        public Language<?> newLanguage() {
            return new Calculator(fault);
        }

        @Override
        public List<Snippet> values() {
            return Stream.of("0", "8", "-7", "2.5", "'text'")
                    .map(literal -> Snippet.of(literal, literal).gives(literal.startsWith("'") ? STRING : NUMBER))
                    .toList();
        }
    }

    private static Map<String, String> failuresWith(Fault fault) {
        List<Script> scripts = List.of(new Script("script", "square 12", "144"));
        return Verdicts.failures(SnippetTests.of(new Provider(fault, OPERATORS, scripts, List.of("third"))));
    }

    @Test
    void aSoundLanguagePasses() {
        assertEquals(Map.of(), failuresWith(Fault.NONE));
    }

    @Test
    void aLanguageThatRefusesForeignValuesIsFound() {
        Map<String, String> failures = failuresWith(Fault.FOREIGN_VALUES_REFUSED);
        assertEquals(Set.of("interop/half", "interop/length", "interop/square"), failures.keySet());
        assertMentions(failures.get("interop/half"), "takes (0)", "of another language", "Type error");
    }

    @Test
    void aSpecializationThatDisagreesIsFound() {
        Map<String, String> failures = failuresWith(Fault.SPECIALIZATION_DISAGREES);
        assertEquals(Set.of("interpreter/half", "bytecode/half", "bytecode-stress/half"), failures.keySet());
        assertMentions(
                failures.get("interpreter/half"),
                "-Dpraline.tck.seed=",
                ", (-7)]",
                "(-7) gives a fresh, interpreted tree -4",
                "but here it gave -3",
                "a specialization disagrees",
                "Half.generic: false, then true");
    }

    @Test
    void aLeakedJavaExceptionIsFound() {
        Map<String, String> failures = failuresWith(Fault.JAVA_EXCEPTION_LEAKS);
        assertEquals(Set.of("types/length"), failures.keySet());
        assertMentions(
                failures.get("types/length"),
                "4 of 5 inputs",
                "(0) should give a guest error",
                "ClassCastException",
                "Length.apply(Calculator.java:");
    }

    @Test
    void aChangeWithoutInvalidationIsFound() {
        Map<String, String> failures = failuresWith(Fault.CHANGE_WITHOUT_INVALIDATION);
        assertEquals(Set.of("bytecode/square", "bytecode-stress/square"), failures.keySet());
        assertMentions(failures.get("bytecode/square"), "@CompilationFinal state changed", "[Square.factor: ");
    }

    @Test
    void wrongDeclarationsAreFound() {
        List<Snippet> operators = List.of(
                Snippet.of("half", "half").takes(NUMBER).gives(STRING),
                Snippet.of("square", "square").takes(STRING).gives(NUMBER));
        List<Script> scripts = List.of(new Script("script", "half 12", "7"));
        Map<String, String> failures =
                Verdicts.failures(SnippetTests.of(new Provider(Fault.NONE, operators, scripts, List.of("half"))));
        assertMentions(failures.get("types/half"), "(8) should give the type string, but gave 4");
        assertMentions(failures.get("types/square"), "(8) should give a guest error, as no signature fits");
        assertMentions(failures.get("bytecode/script"), "expected: <[7]> but was: <[6]>");
        assertMentions(failures.get("invalid sources/\"half\""), "SYNTAX_ERROR");
    }
}
