package dev.praline.it.tools;

import static dev.praline.it.tools.Hot.assertHas;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The Graal back end's tests read the binary files, with Graal's reader. */
class DumpTest {
    private static final String SQUARE = """
            function square(n) { return n * n; }
            function main() { square(1); square(2); square(3); square(4); println(square(5)); }
            """;

    @TempDir
    Path folder;

    private static List<String> filesIn(Path directory) throws IOException {
        try (Stream<Path> files = Files.list(directory)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }

    @Test
    void writesEachStageOfTheChosenFunctionsAndKeepsEarlierDumps() throws Exception {
        Path dumps = folder.resolve("new/dumps");
        Hot.run(folder, "square.sl", SQUARE, "--dump=" + dumps);
        Hot.run(folder, "add.sl", Hot.ADD, "--dump=" + dumps, "--method-filter=add");

        assertEquals(
                List.of(
                        "0001-square.bgv",
                        "0001-square.txt",
                        "0002-add.bgv",
                        "0002-add.txt",
                        "0003-add.bgv",
                        "0003-add.txt"),
                filesIn(dumps));
        assertHas(
                Files.readString(dumps.resolve("0001-square.txt")),
                "square, at square.sl:1:1",
                "== After evaluation",
                "== After removing dead code",
                "Return");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--dump=FOLDER/square.sl | it is not a directory",
                "--dump=FOLDER/square.sl/below | cannot dump to",
                "--dump= | expected DIR",
                "--dump-to=4445 | expected HOST:PORT",
                "--dump-to=localhost:70000 | expected HOST:PORT"
            })
    void refusesAUselessPlaceBeforeTheProgramRuns(String option, String message) throws Exception {
        Launch launch = Hot.run(folder, "square.sl", SQUARE, option.replace("FOLDER", folder.toString()));

        assertEquals(List.of(2, ""), List.of(launch.status(), launch.out()));
        assertHas(launch.err(), message);
    }

    @Test
    void sendsAVisualizerWhatItWritesToTheFile() throws Exception {
        try (ServerSocket visualizer = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            visualizer.setSoTimeout(60_000);
            Launch launch = Hot.run(
                    folder,
                    "square.sl",
                    SQUARE,
                    dumpTo(visualizer.getInetAddress(), visualizer.getLocalPort()),
                    "--dump=" + folder);

            assertEquals("", launch.err());
            try (Socket connection = visualizer.accept()) {
                byte[] received = connection.getInputStream().readAllBytes();
                assertArrayEquals(Files.readAllBytes(folder.resolve("0001-square.bgv")), received);
            }
        }
    }

    @Test
    void aVisualizerThatRefusesIsReportedOnceAndCostsNoCompilation() throws Exception {
        // Bound, so that the port is ours, but not listening.
        try (Socket deaf = new Socket()) {
            deaf.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            String option = dumpTo(deaf.getLocalAddress(), deaf.getLocalPort());
            Launch launch = Hot.run(folder, "add.sl", Hot.ADD, option, "--trace-compilation");

            assertEquals(
                    1,
                    launch.err()
                            .lines()
                            .filter(line -> line.contains("cannot dump to"))
                            .count(),
                    launch.err());
            assertHas(launch.err(), "compiled add", "compiled add");
        }
    }

    private static String dumpTo(InetAddress host, int port) {
        return "--dump-to=" + host.getHostAddress() + ":" + port;
    }
}
