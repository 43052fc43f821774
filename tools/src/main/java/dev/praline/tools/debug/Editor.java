package dev.praline.tools.debug;

import java.io.IOException;
import java.net.Socket;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.eclipse.lsp4j.debug.ExitedEventArguments;
import org.eclipse.lsp4j.debug.OutputEventArguments;
import org.eclipse.lsp4j.debug.TerminatedEventArguments;
import org.eclipse.lsp4j.debug.launch.DSPLauncher;
import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;
import org.eclipse.lsp4j.debug.services.IDebugProtocolServer;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.MessageConsumer;
import org.jspecify.annotations.Nullable;

/** The client: the connection to it, and the events that it gets. Once it has gone, events are dropped. */
final class Editor {
    static final int THREAD_ID = 1;

    /** How long the client has to disconnect after the program's end. */
    private static final int GOODBYE_MILLIS = 1000;

    /** LSP4J would log a closed socket on the program's standard error. A logger keeps its level only while it is held. */
    private static final Logger PROTOCOL_LOG = Logger.getLogger("org.eclipse.lsp4j");

    final Positions positions = new Positions();

    /** Held while a request is handled, so that its response comes before any event that it causes. */
    private final Object order = new Object();

    private final CompletableFuture<Void> gone = new CompletableFuture<>();
    private volatile @Nullable IDebugProtocolClient client;
    private volatile @Nullable Socket socket;

    @SuppressWarnings("FutureReturnValueIgnored") // The last task on the reader has no result.
    void connect(Doorway.Connection connection, IDebugProtocolServer requests, Runnable onLeaving) throws IOException {
        PROTOCOL_LOG.setLevel(Level.OFF);
        socket = connection.socket();
        ExecutorService reader = Executors.newSingleThreadExecutor(task -> {
            Thread thread = new Thread(task, "Praline debug adapter");
            thread.setDaemon(true);
            return thread;
        });
        Launcher<IDebugProtocolClient> protocol = DSPLauncher.createServerLauncher(
                requests, connection.in(), connection.socket().getOutputStream(), reader, this::inOrder);
        client = protocol.getRemoteProxy();
        protocol.startListening();
        // This runs when the listening has ended, however it did.
        reader.execute(() -> {
            onLeaving.run();
            hangUp();
        });
        reader.shutdown();
    }

    private MessageConsumer inOrder(MessageConsumer consumer) {
        return message -> {
            synchronized (order) {
                consumer.consume(message);
            }
        };
    }

    CompletableFuture<Void> gone() {
        return gone;
    }

    void send(Consumer<IDebugProtocolClient> event) {
        IDebugProtocolClient connected = client;
        if (connected != null) {
            event.accept(connected);
        }
    }

    /** Does something once the request that is being handled has its response. */
    void afterResponse(Runnable action) {
        Thread later = new Thread(() -> {
            synchronized (order) {
                action.run();
            }
        });
        later.setDaemon(true);
        later.start();
    }

    void print(String category, String text) {
        OutputEventArguments output = new OutputEventArguments();
        output.setCategory(category);
        output.setOutput(text);
        send(connected -> connected.output(output));
    }

    void sayGoodbye(int exitStatus) {
        ExitedEventArguments exited = new ExitedEventArguments();
        exited.setExitCode(exitStatus);
        send(connected -> connected.exited(exited));
        send(connected -> connected.terminated(new TerminatedEventArguments()));
        gone.completeOnTimeout(null, GOODBYE_MILLIS, TimeUnit.MILLISECONDS).join();
        hangUp();
    }

    void hangUp() {
        client = null;
        try (Socket closing = socket) {
            if (closing != null) {
                closing.shutdownOutput();
            }
        } catch (IOException alreadyClosed) {
            // There is nobody left to tell.
        }
        gone.complete(null);
    }
}
