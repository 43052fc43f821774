package dev.praline.it.debug;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import dev.praline.tools.Launcher;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.debug.Breakpoint;
import org.eclipse.lsp4j.debug.BreakpointEventArguments;
import org.eclipse.lsp4j.debug.ConfigurationDoneArguments;
import org.eclipse.lsp4j.debug.ContinueArguments;
import org.eclipse.lsp4j.debug.DisconnectArguments;
import org.eclipse.lsp4j.debug.EvaluateArguments;
import org.eclipse.lsp4j.debug.EvaluateResponse;
import org.eclipse.lsp4j.debug.ExitedEventArguments;
import org.eclipse.lsp4j.debug.InitializeRequestArguments;
import org.eclipse.lsp4j.debug.NextArguments;
import org.eclipse.lsp4j.debug.OutputEventArguments;
import org.eclipse.lsp4j.debug.ScopesArguments;
import org.eclipse.lsp4j.debug.SetBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetVariableArguments;
import org.eclipse.lsp4j.debug.Source;
import org.eclipse.lsp4j.debug.SourceBreakpoint;
import org.eclipse.lsp4j.debug.StackFrame;
import org.eclipse.lsp4j.debug.StackTraceArguments;
import org.eclipse.lsp4j.debug.StepInArguments;
import org.eclipse.lsp4j.debug.StepOutArguments;
import org.eclipse.lsp4j.debug.StoppedEventArguments;
import org.eclipse.lsp4j.debug.TerminateArguments;
import org.eclipse.lsp4j.debug.TerminatedEventArguments;
import org.eclipse.lsp4j.debug.Variable;
import org.eclipse.lsp4j.debug.VariablesArguments;
import org.eclipse.lsp4j.debug.launch.DSPLauncher;
import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;
import org.eclipse.lsp4j.debug.services.IDebugProtocolServer;

/** A launcher with {@code --dap} in this JVM, and a protocol client that drives it. */
final class DebuggedRun implements IDebugProtocolClient, AutoCloseable {
    private static final Pattern ADDRESS = Pattern.compile("waiting for a debugger on (\\S+):(\\d+)");
    private static final int PATIENCE_SECONDS = 90;

    final Path program;
    final ByteArrayOutputStream out = new ByteArrayOutputStream();
    final ByteArrayOutputStream err = new ByteArrayOutputStream();
    final StringBuffer console = new StringBuffer();
    final List<Breakpoint> movedBreakpoints = new CopyOnWriteArrayList<>();
    final InetAddress address;
    final int port;
    IDebugProtocolServer server;
    Socket socket;

    private final FutureTask<Integer> status;
    private final BlockingQueue<StoppedEventArguments> stops = new LinkedBlockingQueue<>();
    private final CompletableFuture<Void> initialized = new CompletableFuture<>();
    private final CompletableFuture<Integer> exitCode = new CompletableFuture<>();
    private final CompletableFuture<Void> terminated = new CompletableFuture<>();
    private final ExecutorService reader = Executors.newSingleThreadExecutor();

    /** Starts the launcher, and waits until it listens. The language is the file's extension. */
    DebuggedRun(Path program, String text, String... options) throws Exception {
        this.program = Files.writeString(program, text);
        String language = program.toString().replaceFirst(".*\\.", "");
        String[] arguments = Stream.concat(Stream.of(options), Stream.of("--dap=0", program.toString()))
                .toArray(String[]::new);
        status = new FutureTask<>(() -> new Launcher(language, InputStream.nullInputStream(), out, err).run(arguments));
        new Thread(status).start();
        awaitLog("waiting for a debugger on .*\\n");
        Matcher listening = ADDRESS.matcher(log());
        listening.find();
        address = InetAddress.getByName(listening.group(1));
        port = Integer.parseInt(listening.group(2));
    }

    static <T> T get(Future<T> answer) throws Exception {
        return answer.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
    }

    String log() {
        return err.toString(StandardCharsets.UTF_8);
    }

    void awaitLog(String pattern) throws InterruptedException {
        for (int waited = 0; !Pattern.compile(pattern).matcher(log()).find(); waited++) {
            if (status.isDone() || waited > PATIENCE_SECONDS * 400) {
                throw new AssertionError("No '" + pattern + "' in:\n" + log());
            }
            Thread.sleep(2);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    DebuggedRun connect() throws Exception {
        socket = new Socket(address, port);
        socket.setTcpNoDelay(true);
        var protocol = DSPLauncher.createClientLauncher(
                this, socket.getInputStream(), socket.getOutputStream(), reader, UnaryOperator.identity());
        server = protocol.getRemoteProxy();
        protocol.startListening();
        InitializeRequestArguments client = new InitializeRequestArguments();
        client.setAdapterID("praline");
        get(server.initialize(client));
        get(initialized);
        return this;
    }

    void launch() throws Exception {
        get(server.launch(Map.of()));
        get(server.configurationDone(new ConfigurationDoneArguments()));
    }

    void attach(boolean stopOnEntry) throws Exception {
        get(server.attach(Map.of("stopOnEntry", stopOnEntry)));
        get(server.configurationDone(new ConfigurationDoneArguments()));
    }

    /** Each breakpoint is a line, or a line, a space and a condition. */
    Breakpoint[] breakAt(String... breakpoints) throws Exception {
        SetBreakpointsArguments request = new SetBreakpointsArguments();
        request.setSource(new Source());
        request.getSource().setPath(program.toString());
        request.setBreakpoints(Stream.of(breakpoints)
                .map(text -> {
                    String[] parts = text.split(" ", 2);
                    SourceBreakpoint breakpoint = new SourceBreakpoint();
                    breakpoint.setLine(Integer.parseInt(parts[0]));
                    breakpoint.setCondition(parts.length == 2 ? parts[1] : null);
                    return breakpoint;
                })
                .toArray(SourceBreakpoint[]::new));
        return get(server.setBreakpoints(request)).getBreakpoints();
    }

    StoppedEventArguments awaitStop() throws InterruptedException {
        StoppedEventArguments stop = stops.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
        assertNotNull(stop, this::log);
        return stop;
    }

    /** Waits for a stop, and describes it as {@code reason callee:line caller:line}. */
    String stop() throws Exception {
        return awaitStop().getReason()
                + Stream.of(frames())
                        .map(frame -> " " + frame.getName() + ":" + frame.getLine())
                        .collect(Collectors.joining());
    }

    StackFrame[] frames() throws Exception {
        return get(server.stackTrace(new StackTraceArguments())).getStackFrames();
    }

    DebuggedRun resume() throws Exception {
        get(server.continue_(new ContinueArguments()));
        return this;
    }

    String stepIn() throws Exception {
        get(server.stepIn(new StepInArguments()));
        return stop();
    }

    String stepOver() throws Exception {
        get(server.next(new NextArguments()));
        return stop();
    }

    String stepOut() throws Exception {
        get(server.stepOut(new StepOutArguments()));
        return stop();
    }

    int scope(int depth, String name) throws Exception {
        ScopesArguments request = new ScopesArguments();
        request.setFrameId(frames()[depth].getId());
        return Stream.of(get(server.scopes(request)).getScopes())
                .filter(scope -> scope.getName().equals(name))
                .findAny()
                .orElseThrow()
                .getVariablesReference();
    }

    Map<String, Variable> variables(int reference) throws Exception {
        VariablesArguments request = new VariablesArguments();
        request.setVariablesReference(reference);
        Map<String, Variable> byName = new LinkedHashMap<>();
        Stream.of(get(server.variables(request)).getVariables())
                .forEach(variable -> byName.put(variable.getName(), variable));
        return byName;
    }

    String show(int reference) throws Exception {
        return variables(reference).values().stream()
                .map(variable -> variable.getName() + "=" + variable.getValue())
                .collect(Collectors.joining(" "));
    }

    String locals(int depth) throws Exception {
        return show(scope(depth, "Locals"));
    }

    void set(int reference, String name, String value) throws Exception {
        SetVariableArguments request = new SetVariableArguments();
        request.setVariablesReference(reference);
        request.setName(name);
        request.setValue(value);
        get(server.setVariable(request));
    }

    CompletableFuture<EvaluateResponse> submit(int depth, String expression) throws Exception {
        EvaluateArguments request = new EvaluateArguments();
        request.setFrameId(frames()[depth].getId());
        request.setExpression(expression);
        return server.evaluate(request);
    }

    /** The value, or else {@code !} and the message. */
    String evaluate(int depth, String expression) throws Exception {
        try {
            return get(submit(depth, expression)).getResult();
        } catch (ExecutionException refused) {
            return "!" + refused.getCause().getMessage();
        }
    }

    void disconnect() throws Exception {
        get(server.disconnect(new DisconnectArguments()));
    }

    int status() throws Exception {
        return get(status);
    }

    /** Waits for the end, which client and process must agree on, and returns the program's output. */
    String end(int expectedStatus) throws Exception {
        get(terminated);
        disconnect();
        assertEquals(expectedStatus, get(exitCode), this::log);
        assertEquals(expectedStatus, status());
        assertEquals(List.of(), List.copyOf(stops));
        return out.toString(StandardCharsets.UTF_8);
    }

    @Override
    public void initialized() {
        initialized.complete(null);
    }

    @Override
    public void stopped(StoppedEventArguments event) {
        stops.add(event);
    }

    @Override
    public void breakpoint(BreakpointEventArguments event) {
        movedBreakpoints.add(event.getBreakpoint());
    }

    @Override
    public void output(OutputEventArguments event) {
        console.append(event.getOutput());
    }

    @Override
    public void exited(ExitedEventArguments event) {
        exitCode.complete(event.getExitCode());
    }

    @Override
    public void terminated(TerminatedEventArguments event) {
        terminated.complete(null);
    }

    /** Ends a program that a failed test has left running. */
    @Override
    @SuppressWarnings("FutureReturnValueIgnored")
    public void close() throws IOException {
        if (socket != null && !status.isDone()) {
            server.terminate(new TerminateArguments());
        } else if (socket != null) {
            socket.close();
        }
        reader.shutdown();
    }
}
