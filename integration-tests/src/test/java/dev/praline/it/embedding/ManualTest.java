package dev.praline.it.embedding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles each Java example of the embedding manual as a method, runs it, and compares what it prints. */
class ManualTest {
    private static final Pattern EXAMPLE = Pattern.compile("```java\n(.*?)```\n\n```text\n(.*?)```", Pattern.DOTALL);

    private static final String IMPORTS = Stream.of(
                    "dev.praline.embed",
                    "dev.praline.exception",
                    "dev.praline.script",
                    "dev.praline.source",
                    "java.time",
                    "java.util",
                    "java.util.function",
                    "javax.script")
            .map(name -> "import " + name + ".*;\n")
            .collect(Collectors.joining());

    @Test
    void everyExamplePrintsWhatTheManualSays(@TempDir Path folder) throws Exception {
        String manual = Files.readString(Path.of("../docs/embedding.md")).replace("\r\n", "\n");
        List<MatchResult> examples = EXAMPLE.matcher(manual).results().toList();
        assertEquals(Pattern.compile("```java").matcher(manual).results().count(), examples.size());
        assertFalse(examples.isEmpty());

        StringBuilder source = new StringBuilder(IMPORTS + "public class Examples {\n");
        for (int i = 0; i < examples.size(); i++) {
            source.append("public static void example" + i + "() throws Exception {\n"
                    + examples.get(i).group(1) + "}\n");
        }
        Path file = Files.writeString(folder.resolve("Examples.java"), source + "}\n");
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", file.toString()));

        PrintStream standard = System.out;
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            for (int i = 0; i < examples.size(); i++) {
                ByteArrayOutputStream printed = new ByteArrayOutputStream();
                System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
                loader.loadClass("Examples").getMethod("example" + i).invoke(null);
                assertEquals(
                        examples.get(i).group(2),
                        printed.toString(StandardCharsets.UTF_8).replace("\r\n", "\n"));
            }
        } finally {
            System.setOut(standard);
        }
    }
}
