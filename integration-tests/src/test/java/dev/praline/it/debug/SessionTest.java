package dev.praline.it.debug;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.tools.Launcher;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.eclipse.lsp4j.debug.PauseArguments;
import org.eclipse.lsp4j.debug.TerminateArguments;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Who gets in, and how a session ends. */
class SessionTest {
    private static final String ENDLESS = "var on = true;\nwhile (on) {}\nprint \"done\";\n";

    @TempDir
    Path folder;

    private DebuggedRun run(String text) throws Exception {
        return new DebuggedRun(folder.resolve("main.lox"), text, "--max-call-depth=500");
    }

    private static String framed(String json) {
        return "Content-Length: " + json.length() + "\r\n\r\n" + json;
    }

    private static void assertClosed(Socket socket) throws IOException {
        socket.setSoTimeout(30_000);
        try {
            assertEquals(-1, socket.getInputStream().read());
        } catch (SocketException reset) {
            // Closing with unread input resets the connection.
        }
    }

    @Test
    void aWebPageCannotDriveItAndOnlyOneClientCan() throws Exception {
        try (DebuggedRun run = run("print 1;")) {
            assertTrue(run.address.isLoopbackAddress());
            String commands = framed("{\"seq\":1,\"type\":\"request\",\"command\":\"launch\",\"arguments\":{}}")
                    + framed("{\"seq\":2,\"type\":\"request\",\"command\":\"configurationDone\",\"arguments\":{}}");
            try (Socket page = new Socket(run.address, run.port)) {
                String request = "POST / HTTP/1.1\r\nHost: localhost\r\nContent-Type: text/plain\r\n" + commands;
                page.getOutputStream().write(request.getBytes(StandardCharsets.UTF_8));
                assertClosed(page);
            }
            run.awaitLog("did not speak the Debug Adapter Protocol");
            assertEquals(0, run.out.size());

            try (Socket silent = new Socket(run.address, run.port)) {
                run.connect();
                silent.getOutputStream().write(commands.getBytes(StandardCharsets.UTF_8));
                assertClosed(silent);
            }
            assertThrows(ConnectException.class, () -> new Socket(run.address, run.port).close());
            run.launch();
            assertEquals("1\n", run.end(0));
        }
    }

    @Test
    void anEmptyLoopIsPausedAndRunsOnAfterDetaching() throws Exception {
        try (DebuggedRun run = run(ENDLESS).connect()) {
            run.breakAt("2");
            run.attach(false);
            run.stop();
            run.breakAt();
            run.resume();
            assertEquals(
                    "The program is running",
                    assertThrows(ExecutionException.class, run::frames)
                            .getCause()
                            .getMessage());
            DebuggedRun.get(run.server.pause(new PauseArguments()));
            assertEquals("pause script:2", run.stop());
            run.set(run.scope(0, "Globals"), "on", "false");
            run.breakAt("3");
            run.disconnect();
            assertEquals(0, run.status());
            assertEquals("done\n", run.out.toString(StandardCharsets.UTF_8));
        }
    }

    @Test
    void aLaunchedProgramEndsWithTheSession() throws Exception {
        try (DebuggedRun run = run(ENDLESS).connect()) {
            run.launch();
            run.disconnect();
            assertEquals(130, run.status());
        }
    }

    @Test
    void aStoppedProgramIsTerminatedBeforeItsNextStatement() throws Exception {
        try (DebuggedRun run = run("print 1;").connect()) {
            run.attach(true);
            run.stop();
            DebuggedRun.get(run.server.terminate(new TerminateArguments()));
            assertEquals("", run.end(130));
        }
    }

    @Test
    void aLostConnectionFreesTheProgram() throws Exception {
        try (DebuggedRun run = run("print 1;\nprint 2;").connect()) {
            run.breakAt("1", "2");
            run.launch();
            run.stop();
            run.socket.shutdownOutput();
            assertEquals(0, run.status());
            assertEquals("1\n2\n", run.out.toString(StandardCharsets.UTF_8));
        }
    }

    @Test
    void anEvaluationThatNeverEndsIsAbandoned() throws Exception {
        try (DebuggedRun run = run("fun spin() { while (true) {} }\nfun dive() { dive(); }\nprint 1;")
                .connect()) {
            run.breakAt("3");
            run.launch();
            run.stop();
            assertEquals("!Stack overflow", run.evaluate(0, "dive()"));
            assertEquals(1, run.frames().length);
            Future<?> answer = run.submit(0, "spin()");
            assertEquals("1\n", run.resume().end(0));
            assertThrows(ExecutionException.class, () -> DebuggedRun.get(answer));
        }
    }

    @Test
    void aSyntaxErrorReachesTheConsole() throws Exception {
        try (DebuggedRun run = run("print ;").connect()) {
            run.launch();
            run.end(65);
            assertTrue(run.console.toString().contains("Expect expression."));
        }
    }

    @Test
    void aBadOrBusyPortIsRefused() throws Exception {
        Path program = Files.writeString(folder.resolve("main.lox"), "print 1;");
        try (ServerSocket taken = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            for (String port : List.of("65536", "0.0.0.0:4711", String.valueOf(taken.getLocalPort()))) {
                ByteArrayOutputStream output = new ByteArrayOutputStream();
                Launcher launcher = new Launcher("lox", InputStream.nullInputStream(), output, output);
                assertEquals(2, launcher.run("--dap=" + port, program.toString()));
                assertTrue(
                        output.toString(StandardCharsets.UTF_8).matches("lox: .*" + port + ".*\\s+"), output::toString);
            }
        }
    }
}
