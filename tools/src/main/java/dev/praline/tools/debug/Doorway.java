package dev.praline.tools.debug;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Admits one client, from this machine. Whoever gets in can run any guest code. */
final class Doorway {
    /** How a client starts. A browser cannot: its first line is an HTTP request, whose method has no colon. */
    private static final byte[] GREETING = "Content-Length:".getBytes(StandardCharsets.US_ASCII);

    private static final int GREETING_MILLIS = 3000;

    private Doorway() {}

    /** @param in the socket's input, from its first byte */
    record Connection(Socket socket, InputStream in) {}

    /** Listens until a client has come, and no longer. */
    static Connection awaitClient(int port, String language, PrintStream log) throws IOException {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        try (ServerSocket server = new ServerSocket(port, 0, loopback)) {
            log.println(language + ": waiting for a debugger on " + loopback.getHostAddress() + ":"
                    + server.getLocalPort());
            while (true) {
                Socket socket = server.accept();
                InputStream in = new BufferedInputStream(socket.getInputStream());
                if (greets(socket, in)) {
                    return new Connection(socket, in);
                }
                socket.close();
                log.println(language + ": closed a connection that did not speak the Debug Adapter Protocol");
            }
        }
    }

    private static boolean greets(Socket socket, InputStream in) {
        try {
            socket.setSoTimeout(GREETING_MILLIS);
            in.mark(GREETING.length);
            byte[] first = in.readNBytes(GREETING.length);
            in.reset();
            socket.setSoTimeout(0);
            socket.setTcpNoDelay(true);
            return Arrays.equals(first, GREETING);
        } catch (IOException silentOrGone) {
            return false;
        }
    }
}
