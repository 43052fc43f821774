package dev.praline.tck.files;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.praline.Language;
import dev.praline.internal.runtime.CompilationEvent;
import dev.praline.tck.Outcome;
import dev.praline.tck.Tier;
import dev.praline.tck.internal.Session;
import dev.praline.tck.internal.Setup;
import dev.praline.tck.internal.TierTests;
import dev.praline.tck.internal.Watchdog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;

/**
 * Runs each program under a folder in every tier, as the launcher would with {@code --compile-threshold=2
 * --sync-compilation --on-compile-failure=throw}.
 *
 * <pre>{@code
 * @TestFactory
 * Stream<DynamicNode> programs() throws IOException {
 *     return FileTests.of(MyLanguage::new, Path.of("src/test/resources/programs"), ".my").stream();
 * }
 * }</pre>
 */
public final class FileTests {
    private final Supplier<? extends Language<?>> language;
    private final Path folder;
    private final String extension;
    private final List<String> excluded = new ArrayList<>();
    private final Map<String, String> options = new LinkedHashMap<>();
    private Expectation expectation = Expectation.STANDARD;

    private FileTests(Supplier<? extends Language<?>> language, Path folder, String extension) {
        this.language = language;
        this.folder = folder;
        this.extension = extension;
    }

    /** Tests the files under the folder whose names end with the extension. */
    public static FileTests of(Supplier<? extends Language<?>> language, Path folder, String extension) {
        return new FileTests(language, folder, extension);
    }

    /** Leaves out these files and folders, given relative to the folder. */
    public FileTests excluding(String... paths) {
        excluded.addAll(List.of(paths));
        return this;
    }

    /** Sets an option as the launcher's {@code --name=value} does. */
    public FileTests option(String name, String value) {
        options.put(name, value);
        return this;
    }

    /** Replaces {@link Expectation#STANDARD}. */
    public FileTests expecting(Expectation custom) {
        expectation = custom;
        return this;
    }

    /** The tests. Each program also runs interpreted with every node instrumented, and as Windows would save it. */
    public Stream<DynamicNode> stream() throws IOException {
        List<Path> programs = programs();
        assertFalse(programs.isEmpty(), "No file under " + folder.toAbsolutePath() + " ends with " + extension);
        return Stream.concat(
                TierTests.inEachTier(tier -> testsIn(tier, programs)),
                Stream.of(
                        interpreted("saved on Windows", programs, Variant.SAVED_ON_WINDOWS),
                        interpreted("instrumented", programs, Variant.INSTRUMENTED)));
    }

    private enum Variant {
        PLAIN,
        SAVED_ON_WINDOWS,
        INSTRUMENTED
    }

    private DynamicNode interpreted(String name, List<Path> programs, Variant variant) {
        return DynamicContainer.dynamicContainer(
                name, programs.stream().map(program -> test(program, Tier.INTERPRETER, variant, new AtomicBoolean())));
    }

    private List<Path> programs() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(
                            file -> Files.isRegularFile(file) && file.toString().endsWith(extension))
                    .filter(file -> excluded.stream().noneMatch(folder.relativize(file)::startsWith))
                    .sorted()
                    .toList();
        }
    }

    private Stream<DynamicTest> testsIn(Tier tier, List<Path> programs) {
        AtomicBoolean compiled = new AtomicBoolean();
        Stream<DynamicTest> tests = programs.stream().map(program -> test(program, tier, Variant.PLAIN, compiled));
        DynamicTest proof = dynamicTest(
                "compiled something",
                () -> assertTrue(compiled.get(), "No program under " + folder + " got hot, so none tested " + tier));
        return tier.compiles() ? Stream.concat(tests, Stream.of(proof)) : tests;
    }

    private DynamicTest test(Path program, Tier tier, Variant variant, AtomicBoolean compiled) {
        return dynamicTest(folder.relativize(program).toString(), program.toUri(), () -> {
            Setup setup = Setup.of(language, tier, Setup.seed(), Setup.EAGER).with(options);
            String command = setup.commandLine() + " " + program;
            String saved = Files.readString(program);
            String text = variant == Variant.SAVED_ON_WINDOWS ? asOnWindows(saved) : saved;
            Outcome outcome = Watchdog.run(() -> command, () -> {
                Session session = new Session(setup, variant == Variant.INSTRUMENTED);
                Outcome ran = session.runProgram(program.getFileName().toString(), text);
                compiled.compareAndSet(false, session.count(CompilationEvent.Compiled.class) > 0);
                return ran;
            });
            try {
                assertFalse(outcome.isInternalError(), outcome::toString);
                expectation.check(program, outcome);
            } catch (AssertionError failure) {
                throw new AssertionError(failure.getMessage() + "\n  with " + command, failure);
            }
        });
    }

    private static String asOnWindows(String text) {
        return "\uFEFF" + text.replaceFirst("^\uFEFF", "").replaceAll("\r?\n", "\r\n");
    }
}
