package dev.praline.embed;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.internal.embed.ContextState;
import dev.praline.internal.embed.Streams;
import dev.praline.options.OptionKey;
import dev.praline.options.OptionValues;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContextTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final Context.Builder builder = Context.newBuilder().out(out);

    @Test
    void endsEveryLanguageWhateverTheOthersThrow() {
        ByteArrayOutputStream log = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int offset, int length) {
                super.write(bytes, offset, length);
                if (toString(StandardCharsets.UTF_8).contains("finalize")) {
                    throw new UnsupportedOperationException();
                }
            }
        };
        ContextState state = new ContextState(
                Map.of("one", new EchoLanguage(), "other", new EchoLanguage()),
                OptionValues.defaults(),
                new Streams(System.in, log, log));
        state.enter(() -> List.of(state.session("one"), state.session("other")));

        assertThrows(UnsupportedOperationException.class, state::close);
        assertEquals(
                "create initialize create initialize finalize finalize dispose dispose ",
                log.toString(StandardCharsets.UTF_8));
    }

    @Test
    void startsALanguageOnFirstUseAndEndsItOnce() {
        Context context = builder.build();
        assertEquals(0, out.size());
        context.eval("echo", "a");
        context.eval("echo", "b");
        context.close();
        context.close();
        assertEquals("create initialize finalize dispose ", out.toString(StandardCharsets.UTF_8));
        assertThrows(IllegalStateException.class, () -> context.eval("echo", "c"));
    }

    @Test
    void eachContextHasItsOwnOptions() {
        try (Context twice = builder.option("echo.repeat", "2").build();
                Context thrice = builder.option(EchoLanguage.REPEAT, 3).build()) {
            assertEquals("aaa", thrice.eval("echo", "a").asString());
            assertEquals("aa", twice.eval("echo", "a").asString());
        }
    }

    @Test
    void aBuilderOptionWinsOverAProperty() {
        System.setProperty("praline.echo.repeat", "4");
        try (Context fromProperty = builder.build();
                Context fromBuilder = builder.option("echo.repeat", "2").build()) {
            assertEquals("aaaa", fromProperty.eval("echo", "a").asString());
            assertEquals("aa", fromBuilder.eval("echo", "a").asString());
        } finally {
            System.clearProperty("praline.echo.repeat");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '"',
            value = {
                "echo.repeats; 2; Unknown option 'echo.repeats'",
                "echo.repeat; 0; Invalid value '0' for option 'echo.repeat': expected a whole number from 1",
                "sync-compilation; yes; Invalid value 'yes' for option 'sync-compilation': expected true or false",
                "stress-deopt; x; Invalid value 'x' for option 'stress-deopt': expected a whole number, or off",
            })
    void refusesABadOption(String name, String value, String start) {
        String message = assertThrows(IllegalArgumentException.class, builder.option(name, value)::build)
                .getMessage();
        assertTrue(message.startsWith(start), message);
    }

    @Test
    void namesTheInstalledLanguagesWhenOneIsMissing() {
        try (Context context = builder.build()) {
            assertEquals(
                    "No language has the id 'cobol'. Installed: [echo].",
                    assertThrows(IllegalArgumentException.class, () -> context.eval("cobol", ""))
                            .getMessage());
        }
    }

    @Test
    void aReferenceWithoutANodeNeedsARunningContext() {
        assertThrows(IllegalStateException.class, () -> EchoLanguage.CONTEXT.get(null));
    }

    @Test
    void aLanguageListsItsOptionsAfterTheRuntimes() {
        List<OptionKey<?>> options = LanguageInfo.of("echo").options();
        assertEquals("backend", options.get(0).getName());
        assertSame(EchoLanguage.REPEAT, options.get(options.size() - 1));
    }

    @Test
    void aLanguageThatStartedHalfwayIsRefused() {
        ByteArrayOutputStream log = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int offset, int length) {
                if (new String(bytes, offset, length, StandardCharsets.UTF_8).startsWith("initialize")) {
                    throw new UnsupportedOperationException();
                }
                super.write(bytes, offset, length);
            }
        };
        try (Context context = Context.newBuilder().out(log).build()) {
            Exception first = assertThrows(UnsupportedOperationException.class, () -> context.eval("echo", "a"));
            assertSame(
                    first,
                    assertThrows(IllegalStateException.class, () -> context.eval("echo", "a"))
                            .getCause());
        }
        assertEquals("create dispose ", log.toString(StandardCharsets.UTF_8));
    }
}
