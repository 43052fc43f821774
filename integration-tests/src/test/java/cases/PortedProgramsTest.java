package cases;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.praline.it.Jvm;
import dev.praline.tck.Tier;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The programs in this package were written for Truffle and ported by renaming. Each must print what it printed on
 * Truffle 25.0.4. They use the default engine, so each runs in a JVM of its own.
 */
class PortedProgramsTest {
    private static final String EXPECTED = ".expected";

    static List<String> programs() throws Exception {
        try (Stream<Path> files = Files.list(folder())) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(EXPECTED))
                    .map(name -> name.replace(EXPECTED, ""))
                    .sorted()
                    .toList();
        }
    }

    static Stream<Arguments> programsInEachTier() throws Exception {
        List<Tier> tiers =
                Tier.chosen().stream().filter(tier -> !tier.isStressed()).toList();
        return programs().stream().flatMap(program -> tiers.stream().map(tier -> Arguments.of(program, tier)));
    }

    @ParameterizedTest
    @MethodSource("programsInEachTier")
    void printsWhatItDidOnTruffle(String program, Tier tier) throws Exception {
        Jvm jvm = new Jvm(
                tier,
                "-ea:dev.praline...",
                "-ea:cases...",
                "-Dpraline.compile-threshold=2",
                "-Dpraline.sync-compilation=true",
                "-Dpraline.on-compile-failure=throw");
        String output =
                jvm.run(Class.forName("cases." + program, false, getClass().getClassLoader()));
        assertEquals(
                Files.readAllLines(folder().resolve(program + EXPECTED)),
                output.lines().toList());
    }

    private static Path folder() throws URISyntaxException {
        return Path.of(PortedProgramsTest.class.getResource(".").toURI());
    }
}
