package dev.praline.tools.debug;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongUnaryOperator;
import org.eclipse.lsp4j.debug.Capabilities;
import org.eclipse.lsp4j.debug.ConfigurationDoneArguments;
import org.eclipse.lsp4j.debug.ContinueArguments;
import org.eclipse.lsp4j.debug.ContinueResponse;
import org.eclipse.lsp4j.debug.DisconnectArguments;
import org.eclipse.lsp4j.debug.EvaluateArguments;
import org.eclipse.lsp4j.debug.EvaluateResponse;
import org.eclipse.lsp4j.debug.ExceptionBreakpointsFilter;
import org.eclipse.lsp4j.debug.InitializeRequestArguments;
import org.eclipse.lsp4j.debug.NextArguments;
import org.eclipse.lsp4j.debug.PauseArguments;
import org.eclipse.lsp4j.debug.ScopesArguments;
import org.eclipse.lsp4j.debug.ScopesResponse;
import org.eclipse.lsp4j.debug.SetBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetExceptionBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetExceptionBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetVariableArguments;
import org.eclipse.lsp4j.debug.SetVariableResponse;
import org.eclipse.lsp4j.debug.SourceArguments;
import org.eclipse.lsp4j.debug.SourceBreakpoint;
import org.eclipse.lsp4j.debug.SourceResponse;
import org.eclipse.lsp4j.debug.StackTraceArguments;
import org.eclipse.lsp4j.debug.StackTraceResponse;
import org.eclipse.lsp4j.debug.StepInArguments;
import org.eclipse.lsp4j.debug.StepOutArguments;
import org.eclipse.lsp4j.debug.StoppedEventArgumentsReason;
import org.eclipse.lsp4j.debug.TerminateArguments;
import org.eclipse.lsp4j.debug.ThreadsResponse;
import org.eclipse.lsp4j.debug.VariablesArguments;
import org.eclipse.lsp4j.debug.VariablesResponse;
import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;
import org.eclipse.lsp4j.debug.services.IDebugProtocolServer;
import org.jspecify.annotations.Nullable;

/** The requests that the adapter answers. None of them waits for the program, so a pause always gets through. */
final class Requests implements IDebugProtocolServer {
    private static final String ERRORS = "errors";

    private final Debugger debugger;
    private final Editor editor;
    private final CompletableFuture<Void> started = new CompletableFuture<>();
    private final CompletableFuture<Void> configurationDone = new CompletableFuture<>();
    private boolean launched;

    Requests(Debugger debugger, Editor editor) {
        this.debugger = debugger;
        this.editor = editor;
    }

    /** Completes when the client lets the program start. */
    CompletableFuture<Void> configured() {
        return CompletableFuture.allOf(started, configurationDone);
    }

    @Override
    public CompletableFuture<Capabilities> initialize(InitializeRequestArguments client) {
        editor.positions.adopt(client);
        ExceptionBreakpointsFilter errors = new ExceptionBreakpointsFilter();
        errors.setFilter(ERRORS);
        errors.setLabel("Errors");
        errors.setDefault_(true);
        Capabilities capabilities = new Capabilities();
        capabilities.setExceptionBreakpointFilters(new ExceptionBreakpointsFilter[] {errors});
        capabilities.setSupportsConfigurationDoneRequest(true);
        capabilities.setSupportsConditionalBreakpoints(true);
        capabilities.setSupportsEvaluateForHovers(true);
        capabilities.setSupportsSetVariable(true);
        capabilities.setSupportsDelayedStackTraceLoading(true);
        capabilities.setSupportsTerminateRequest(true);
        capabilities.setSupportTerminateDebuggee(true);
        editor.afterResponse(() -> editor.send(IDebugProtocolClient::initialized));
        return completedFuture(capabilities);
    }

    /** The program is the one on the command line, so this differs from attaching only in how the session ends. */
    @Override
    public CompletableFuture<Void> launch(@Nullable Map<String, Object> settings) {
        launched = true;
        return attach(settings);
    }

    @Override
    public CompletableFuture<Void> attach(@Nullable Map<String, Object> settings) {
        if (settings != null && Boolean.TRUE.equals(settings.get("stopOnEntry"))) {
            debugger.pause(StoppedEventArgumentsReason.ENTRY);
        }
        started.complete(null);
        return done();
    }

    @Override
    public CompletableFuture<Void> configurationDone(@Nullable ConfigurationDoneArguments request) {
        configurationDone.complete(null);
        return done();
    }

    @Override
    public CompletableFuture<SetBreakpointsResponse> setBreakpoints(SetBreakpointsArguments request) {
        String path = request.getSource().getPath();
        if (path == null) {
            throw Refusal.of("Only a file can have breakpoints");
        }
        SourceBreakpoint[] wanted = request.getBreakpoints();
        SetBreakpointsResponse response = new SetBreakpointsResponse();
        response.setBreakpoints(debugger.breakpoints.set(path, wanted == null ? List.of() : List.of(wanted)));
        return completedFuture(response);
    }

    @Override
    public CompletableFuture<SetExceptionBreakpointsResponse> setExceptionBreakpoints(
            SetExceptionBreakpointsArguments request) {
        debugger.stopsAtErrors = List.of(request.getFilters()).contains(ERRORS);
        return completedFuture(new SetExceptionBreakpointsResponse());
    }

    @Override
    public CompletableFuture<ThreadsResponse> threads() {
        var program = new org.eclipse.lsp4j.debug.Thread();
        program.setId(Editor.THREAD_ID);
        program.setName("main");
        ThreadsResponse response = new ThreadsResponse();
        response.setThreads(new org.eclipse.lsp4j.debug.Thread[] {program});
        return completedFuture(response);
    }

    @Override
    public CompletableFuture<Void> pause(PauseArguments request) {
        debugger.pause(StoppedEventArgumentsReason.PAUSE);
        return done();
    }

    @Override
    public CompletableFuture<ContinueResponse> continue_(ContinueArguments request) {
        debugger.resume(null);
        return completedFuture(new ContinueResponse());
    }

    @Override
    public CompletableFuture<Void> stepIn(StepInArguments request) {
        return step(stopped -> Long.MAX_VALUE);
    }

    @Override
    public CompletableFuture<Void> next(NextArguments request) {
        return step(stopped -> stopped);
    }

    @Override
    public CompletableFuture<Void> stepOut(StepOutArguments request) {
        return step(stopped -> stopped - 1);
    }

    private CompletableFuture<Void> step(LongUnaryOperator newestCall) {
        debugger.resume(
                new Debugger.Step(StoppedEventArgumentsReason.STEP, newestCall.applyAsLong(debugger.stop().call)));
        return done();
    }

    @Override
    public CompletableFuture<StackTraceResponse> stackTrace(StackTraceArguments request) {
        return debugger.stop().ask(inspector -> inspector.stackTrace(request));
    }

    @Override
    public CompletableFuture<ScopesResponse> scopes(ScopesArguments request) {
        return debugger.stop().ask(inspector -> inspector.scopes(request.getFrameId()));
    }

    @Override
    public CompletableFuture<VariablesResponse> variables(VariablesArguments request) {
        return debugger.stop().ask(inspector -> inspector.variables(request));
    }

    @Override
    public CompletableFuture<SetVariableResponse> setVariable(SetVariableArguments request) {
        return debugger.stop().ask(inspector -> inspector.setVariable(request));
    }

    @Override
    public CompletableFuture<EvaluateResponse> evaluate(EvaluateArguments request) {
        return debugger.stop().ask(inspector -> inspector.evaluate(request));
    }

    @Override
    public CompletableFuture<SourceResponse> source(SourceArguments request) {
        SourceResponse response = new SourceResponse();
        response.setContent(editor.positions.textOf(request.getSourceReference()));
        return completedFuture(response);
    }

    @Override
    public CompletableFuture<Void> terminate(@Nullable TerminateArguments request) {
        editor.afterResponse(debugger::terminate);
        return done();
    }

    @Override
    public CompletableFuture<Void> disconnect(@Nullable DisconnectArguments request) {
        boolean terminates =
                Objects.requireNonNullElse(request == null ? null : request.getTerminateDebuggee(), launched);
        editor.afterResponse(() -> {
            if (terminates) {
                debugger.terminate();
            }
            editor.hangUp();
        });
        return done();
    }

    private static CompletableFuture<Void> done() {
        return CompletableFuture.allOf();
    }
}
