package dev.praline.tiny;

import dev.praline.tck.files.FileTests;
import dev.praline.tck.snippets.SnippetTests;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

/** The language behaves alike when interpreted, compiled, and forced out of compiled code at random. */
class TckTest {
    @TestFactory
    Stream<DynamicNode> snippets() {
        return SnippetTests.of(new TckProvider());
    }

    @TestFactory
    Stream<DynamicNode> samples() throws IOException {
        return FileTests.of(GuestLanguage::new, Path.of("samples"), "." + GuestLanguage.ID).stream();
    }
}
