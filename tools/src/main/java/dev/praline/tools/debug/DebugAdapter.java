package dev.praline.tools.debug;

import dev.praline.embed.Context;
import dev.praline.internal.embed.ContextState;
import dev.praline.tools.spi.LaunchException;
import dev.praline.tools.spi.Tool;
import dev.praline.tools.spi.ToolRequest;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;

/** Lets one editor debug the program, which waits for it. */
public final class DebugAdapter implements Tool {
    private static final int DEFAULT_PORT = 4711;

    private final ToolRequest request;
    private final int port;
    private final Editor editor = new Editor();

    private DebugAdapter(ToolRequest request, int port) {
        this.request = request;
        this.port = port;
    }

    public static Tool create(ToolRequest request) throws LaunchException {
        String port = request.value("dap");
        if (!port.isEmpty() && (!port.matches("\\d{1,5}") || Integer.parseInt(port) > 65_535)) {
            throw new LaunchException("--dap takes a port from 0 to 65535, not '" + port + "'");
        }
        return new DebugAdapter(request, port.isEmpty() ? DEFAULT_PORT : Integer.parseInt(port));
    }

    @Override
    public void start(Context context, ContextState internals) throws LaunchException {
        Debugger debugger = new Debugger(context, internals, editor);
        Requests requests = new Requests(debugger, editor);
        try {
            editor.connect(Doorway.awaitClient(port, this::log), requests, debugger::detach);
        } catch (IOException e) {
            throw new LaunchException("cannot listen for a debugger on port " + port + ": " + e.getMessage());
        }
        CompletableFuture.anyOf(requests.configured(), editor.gone()).join();
        request.copyOutput(new OutputEvents(editor, "stdout"), new OutputEvents(editor, "stderr"));
    }

    private void log(String message) {
        request.err().println(request.language().id() + ": " + message);
    }

    @Override
    public void finish(int exitStatus) {
        editor.sayGoodbye(exitStatus);
    }
}
