package dev.praline.evaluator.dump;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.Socket;

/** A running Ideal Graph Visualizer, which takes one stream of graphs from each connection. */
record Visualizer(String host, int port) implements Outlet {
    private static final int CONNECT_MILLIS = 2000;
    private static final int MAX_PORT = 65535;

    /** Reads {@code HOST:PORT}, and neither looks the host up nor connects. */
    static Visualizer at(String address) {
        int colon = address.lastIndexOf(':');
        String digits = address.substring(colon + 1);
        int port = digits.matches("\\d{1,5}") ? Integer.parseInt(digits) : 0;
        if (colon < 1 || port < 1 || port > MAX_PORT) {
            throw new IllegalArgumentException(
                    "Invalid value '" + address + "' for option 'dump-to': expected HOST:PORT, as in localhost:4445");
        }
        return new Visualizer(address.substring(0, colon), port);
    }

    @Override
    public OutputStream open(String extension) throws IOException {
        if (!extension.endsWith(".bgv")) {
            return OutputStream.nullOutputStream();
        }
        Socket socket = new Socket();
        try {
            socket.connect(new InetSocketAddress(host, port), CONNECT_MILLIS);
            return socket.getOutputStream();
        } catch (IOException e) {
            socket.close();
            throw e;
        }
    }

    @Override
    public String toString() {
        return host + ":" + port;
    }
}
