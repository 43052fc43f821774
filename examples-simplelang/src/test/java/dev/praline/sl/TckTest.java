package dev.praline.sl;

import dev.praline.sl.generator.SlGenerator;
import dev.praline.tck.files.FileTests;
import dev.praline.tck.generated.GeneratedTests;
import dev.praline.tck.snippets.SnippetTests;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** SimpleLanguage under the TCK, in every tier. */
class TckTest {
    @TestFactory
    Stream<DynamicNode> snippets() {
        return SnippetTests.of(new SlProvider());
    }

    @TestFactory
    Stream<DynamicNode> programs() throws IOException {
        return filesIn(Path.of("src/test/resources/programs")).stream();
    }

    /** Oracle's SimpleLanguage tests, when {@code -Dpraline.shared} names the folder that has them. */
    @TestFactory
    @EnabledIfSystemProperty(named = "praline.shared", matches = ".+")
    Stream<DynamicNode> publicSuite() throws IOException {
        // CreateContext.sl needs the Graal SDK, so the polyglot module runs it.
        return filesIn(Path.of(System.getProperty("praline.shared"), "conformance", "sl"))
                .excluding("CreateContext.sl")
                .stream();
    }

    @TestFactory
    Stream<DynamicNode> generatedPrograms() {
        return GeneratedTests.of(SimpleLanguage::new, SlGenerator::program).stream(40);
    }

    /** With the launcher's limit, as calls then count their depth. */
    private static FileTests filesIn(Path folder) {
        return FileTests.of(SimpleLanguage::new, folder, ".sl").option("max-call-depth", "200000");
    }
}
