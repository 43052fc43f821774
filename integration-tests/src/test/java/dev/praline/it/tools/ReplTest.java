package dev.praline.it.tools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The launcher without a file: in a real terminal, which tmux provides, and with piped input. */
class ReplTest {
    @TempDir
    private Path folder;

    @Test
    void aSessionInATerminal() throws Exception {
        Path script = Files.writeString(folder.resolve("session.sh"), """
                trap : INT
                XDG_STATE_HOME='%s' '%s' -XX:TieredStopAtLevel=1 -cp '%s' dev.praline.tools.Launcher sl
                echo "status $?"
                read line
                """.formatted(
                        folder,
                        Path.of(System.getProperty("java.home"), "bin", "java"),
                        System.getProperty("java.class.path")));
        tmux("new-session", "-d", "-x", "100", "-y", "60", "sh", script.toString());
        try {
            expect("Ctrl-D quits.\nsl>");
            press("function twice(n) {", "Enter");
            expect("{\n...");
            press("return 2 * n; }", "Enter");
            expect("}\nsl>");
            press("counter = twi", "Tab", "(4)", "Enter");
            expect("counter = twice(4)\n=> 8\nsl>");
            press("missing()", "Enter");
            expect("Undefined function: missing\nsl>");

            press("prin", "Tab", "(\"go\"); while (1 != 2) { counter = 9; }", "Enter");
            expect("\ngo");
            press("C-c");
            expect("\nsl>");
            press("dropped", "C-c");
            expect("dropped\nsl>");
            press("twice(cou", "Tab", ")", "Enter");
            expect("=> 18\nsl>");
            press("Up", "Enter");
            expect("=> 18\nsl> twice(counter)\n=> 18\nsl>");

            press("println(\"name?\"); readln()", "Enter");
            expect("\nname?");
            press("Ada", "Enter");
            expect("=> Ada\nsl>");
            press("C-d");
            String screen = expect("status 0");
            assertTrue(screen.startsWith("SimpleLanguage on Praline"), screen);
            assertTrue(screen.contains("^C\nInterrupted"), screen);
            assertFalse(screen.contains("WARNING"), screen);
            assertTrue(Files.readString(folder.resolve("praline/sl.history")).contains("twice(counter)"));
        } finally {
            tmux("kill-server");
        }
    }

    @Test
    void pipedInputRunsAsAFile() throws Exception {
        assertEquals(new Launch(0, "é\n", ""), Launch.withInput("\uFEFFfunction main() {\r\nprintln(\"é\"); }"));
        assertEquals(new Launch(1, "", "sl: <stdin> is empty\n"), Launch.withInput("", "--sync-compilation"));
        assertEquals(1, Launch.withInput("1 + 2").status());
    }

    private void press(String... keys) throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(List.of("send-keys"));
        arguments.addAll(List.of(keys));
        tmux(arguments.toArray(String[]::new));
    }

    /** Waits until the screen ends so. */
    private String expect(String end) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(1);
        while (true) {
            String screen = tmux("capture-pane", "-p").stripTrailing();
            if (screen.endsWith(end)) {
                return screen;
            }
            assertTrue(System.nanoTime() < deadline, "The screen does not end with '" + end + "':\n" + screen);
            Thread.sleep(20);
        }
    }

    /** Talks to a server of this test's own. */
    private String tmux(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Programs.require("tmux").toString(),
                "-f",
                "/dev/null",
                "-S",
                folder.resolve("socket").toString()));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, process.waitFor(), output);
        return output;
    }
}
