package dev.praline.polyglot;

import static dev.praline.polyglot.Contexts.eager;
import static dev.praline.polyglot.Contexts.failure;
import static dev.praline.polyglot.Contexts.function;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.SandboxPolicy;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Languages, streams, options and the life of a Graal context. */
class ContextTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    @Test
    void exactlyTheInstalledLanguagesAreListed() {
        try (Engine engine = Engine.create()) {
            assertEquals(Set.of("js", "lox", "sl"), engine.getLanguages().keySet());
            assertEquals("Praline", engine.getLanguages().get("lox").getImplementationName());
        }
    }

    @Test
    void aFileNamesItsLanguageAndKeepsItsPath(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("é.sl"), "\uFEFFfunction main() {\r\n  return 1 * \"é\";\r\n}");
        Source source = Source.newBuilder(Source.findLanguage(file.toFile()), file.toFile())
                .build();
        try (Context context = Context.create("sl")) {
            PolyglotException error = failure(() -> context.eval(source));
            assertEquals("1 * \"é\"", error.getSourceLocation().getCharacters().toString());
            assertEquals(source, error.getSourceLocation().getSource());
        }
    }

    @Test
    void theGuestUsesTheContextsStreams() {
        ByteArrayInputStream in = new ByteArrayInputStream("wörld\n".getBytes(StandardCharsets.UTF_8));
        try (Context context = Context.newBuilder().in(in).out(out).build()) {
            context.eval("sl", "function main() { println(\"hello \" + readln()); }");
            context.eval("lox", "print 1 + 2;");
            assertEquals(List.of("hello wörld", "3"), printed());
        }
    }

    @Test
    void pralineCompilesTheGuestsCode() {
        try (Context context =
                eager("sl").option("sl.trace-compilation", "true").err(out).build()) {
            Value sum = function(context, "function f(n) { s = 0; while (0 < n) { s = s + n; n = n - 1; } return s; }");
            for (int i = 0; i < 4; i++) {
                assertEquals(55, sum.execute(10).asInt());
            }
        }
        assertTrue(printed().stream().anyMatch(line -> line.matches(".*compiled +f\\b.*")), printed()::toString);
    }

    @Test
    void aBadOptionIsRefusedAsTheContextIsBuilt() {
        Context.Builder badValue = Context.newBuilder("sl").option("sl.compile-threshold", "soon");
        String message =
                assertThrows(IllegalArgumentException.class, badValue::build).getMessage();
        assertTrue(message.contains("'soon'") && message.contains("compile-threshold"), message);
        assertThrows(IllegalArgumentException.class, Context.newBuilder("sl").option("sl.nothing", "1")::build);
    }

    @Test
    void contextsOfOneEngineShareNoGuestState() {
        Source counter = Source.create("lox", "var n = 0; fun next() { n = n + 1; return n; }");
        try (Engine engine = Engine.create("lox");
                Context first = Context.newBuilder("lox").engine(engine).build();
                Context second = Context.newBuilder("lox").engine(engine).build()) {
            first.eval(counter);
            second.eval(counter);
            Value next = first.getBindings("lox").getMember("next");
            assertEquals(1, next.execute().asInt());
            assertEquals(
                    1, second.getBindings("lox").getMember("next").execute().asInt());

            second.getBindings("lox").putMember("other", next);
            second.eval("lox", "n = other();");
            assertEquals(2, second.getBindings("lox").getMember("n").asInt());
        }
    }

    @Test
    void anInteractiveSourcePrintsItsValue() {
        try (Context context = Context.newBuilder("lox").out(out).build()) {
            context.eval(Source.newBuilder("lox", "1 + 2;", "prompt")
                    .interactive(true)
                    .buildLiteral());
        }
        assertEquals(List.of("3"), printed());
    }

    @Test
    void parsingRunsNothing() {
        try (Context context = Context.newBuilder("lox").out(out).build()) {
            Value program = context.parse("lox", "print 1;");
            assertEquals(List.of(), printed());
            program.execute();
            program.execute();
            assertEquals(List.of("1", "1"), printed());
        }
    }

    @Test
    void aValueOfAClosedContextIsRefused() {
        Value function;
        try (Context context = Context.create("sl")) {
            function = function(context, "function f() {}");
        }
        assertThrows(IllegalStateException.class, function::execute);
    }

    @Test
    void aSandboxPolicyRefusesTheLanguage() {
        Context.Builder builder = Context.newBuilder("sl")
                .sandbox(SandboxPolicy.CONSTRAINED)
                .out(out)
                .err(out);
        assertTrue(assertThrows(IllegalArgumentException.class, builder::build)
                .getMessage()
                .contains("TRUSTED"));
    }

    /** Oracle's test, in which SimpleLanguage uses the Graal SDK to run SimpleLanguage. */
    @Test
    @EnabledIfSystemProperty(named = "praline.shared", matches = ".+")
    void publicSuiteCreateContext() throws IOException {
        Path folder = Path.of(System.getProperty("praline.shared"), "conformance", "sl");
        String program = Files.readString(folder.resolve("CreateContext.sl"));
        List<String> expected = Files.readAllLines(folder.resolve("CreateContext.output"));
        try (Context context =
                Context.newBuilder("sl").allowAllAccess(true).out(out).build()) {
            context.eval("sl", program);
        }
        assertEquals(expected, printed());

        out.reset();
        try (dev.praline.embed.Context context = dev.praline.embed.Context.newBuilder()
                .hostAccess(dev.praline.embed.HostAccess.ALL)
                .out(out)
                .build()) {
            context.eval("sl", program);
        }
        assertEquals(expected, printed());
    }

    private List<String> printed() {
        return out.toString(StandardCharsets.UTF_8).lines().toList();
    }
}
