package dev.praline.tools.debug;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Admits one client, from this machine. Whoever gets in can run any guest code. */
final class Doorway {
    /** How a client starts. A browser cannot: its first line is an HTTP request, whose method has no colon. */
    private static final byte[] GREETING = "Content-Length:".getBytes(StandardCharsets.US_ASCII);

    private static final int GREETING_MILLIS = 60_000;

    private final ServerSocket server;
    private final Consumer<String> log;
    private final CompletableFuture<Connection> client = new CompletableFuture<>();

    private Doorway(ServerSocket server, Consumer<String> log) {
        this.server = server;
        this.log = log;
    }

    /** @param in the socket's input, from its first byte */
    record Connection(Socket socket, InputStream in) {}

    /** Listens until a client has come, and no longer. */
    static Connection awaitClient(int port, Consumer<String> log) throws IOException {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        try (ServerSocket server = new ServerSocket(port, 0, loopback)) {
            log.accept("waiting for a debugger on " + loopback.getHostAddress() + ":" + server.getLocalPort());
            return new Doorway(server, log).admit();
        }
    }

    /** Each connection is heard on a thread of its own, so that a silent one keeps nobody waiting. */
    private Connection admit() throws IOException {
        try {
            while (true) {
                Socket socket = server.accept();
                Thread listener = new Thread(() -> hear(socket), "Praline debugger's port");
                listener.setDaemon(true);
                listener.start();
            }
        } catch (IOException closed) {
            if (!client.isDone()) {
                throw closed;
            }
            return client.join();
        }
    }

    private void hear(Socket socket) {
        Connection connection = greeted(socket);
        boolean admitted = connection != null && client.complete(connection);
        try {
            (admitted ? server : socket).close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (!client.isDone()) {
            log.accept("closed a connection that did not speak the Debug Adapter Protocol");
        }
    }

    private static @Nullable Connection greeted(Socket socket) {
        try {
            InputStream in = new BufferedInputStream(socket.getInputStream());
            socket.setSoTimeout(GREETING_MILLIS);
            in.mark(GREETING.length);
            byte[] first = in.readNBytes(GREETING.length);
            in.reset();
            socket.setSoTimeout(0);
            socket.setTcpNoDelay(true);
            return Arrays.equals(first, GREETING) ? new Connection(socket, in) : null;
        } catch (IOException silentOrGone) {
            return null;
        }
    }
}
