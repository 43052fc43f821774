package dev.praline.lox;

import dev.praline.tck.files.FileTests;
import dev.praline.tck.generated.GeneratedTests;
import dev.praline.tck.snippets.SnippetTests;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Lox under the TCK, in every tier. */
class TckTest {
    static final Path PROGRAMS = Path.of("src/test/resources/programs");

    static Path publicFolder() {
        return Path.of(System.getProperty("praline.shared"), "conformance", "lox");
    }

    @TestFactory
    Stream<DynamicNode> programs() throws IOException {
        return filesIn(PROGRAMS);
    }

    /** Robert Nystrom's Lox tests, when {@code -Dpraline.shared} names the folder that has them. */
    @TestFactory
    @EnabledIfSystemProperty(named = "praline.shared", matches = ".+")
    Stream<DynamicNode> publicSuite() throws IOException {
        return filesIn(publicFolder());
    }

    @TestFactory
    Stream<DynamicNode> snippets() {
        return SnippetTests.of(new LoxProvider());
    }

    @TestFactory
    Stream<DynamicNode> generatedPrograms() {
        return GeneratedTests.of(LoxLanguage::new, LoxGenerator::program).stream(20);
    }

    /** With a limit, as under the launcher, since calls then count their depth. */
    private static Stream<DynamicNode> filesIn(Path folder) throws IOException {
        return FileTests.of(LoxLanguage::new, folder, ".lox")
                .option("max-call-depth", "2000")
                .expecting(LoxExpectation::check)
                .stream();
    }
}
