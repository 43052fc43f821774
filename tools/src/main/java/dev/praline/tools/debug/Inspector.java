package dev.praline.tools.debug;

import dev.praline.frame.Local;
import dev.praline.interop.InteropException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.debug.EvaluateArguments;
import org.eclipse.lsp4j.debug.EvaluateResponse;
import org.eclipse.lsp4j.debug.Scope;
import org.eclipse.lsp4j.debug.ScopePresentationHint;
import org.eclipse.lsp4j.debug.ScopesResponse;
import org.eclipse.lsp4j.debug.SetVariableArguments;
import org.eclipse.lsp4j.debug.SetVariableResponse;
import org.eclipse.lsp4j.debug.StackFrame;
import org.eclipse.lsp4j.debug.StackTraceArguments;
import org.eclipse.lsp4j.debug.StackTraceResponse;
import org.eclipse.lsp4j.debug.Variable;
import org.eclipse.lsp4j.debug.VariablesArguments;
import org.eclipse.lsp4j.debug.VariablesArgumentsFilter;
import org.eclipse.lsp4j.debug.VariablesResponse;
import org.jspecify.annotations.Nullable;

/** Describes the stack and the values of one stop. The numbers that it hands out are never used in another. */
final class Inspector {
    private final Activation top;
    private final Guest guest;
    private final Positions positions;
    private final IntSupplier ids;
    private final List<Activation> stack = new ArrayList<>();
    private final Map<Activation, Integer> frameIds = new HashMap<>();
    private final Map<Integer, Activation> frames = new HashMap<>();
    private final Map<Integer, Handle> handles = new HashMap<>();

    /** @param call where the container was found, and so in whose language and scope it is shown and assigned */
    private record Handle(Container container, Activation call) {}

    Inspector(Activation top, Guest guest, Positions positions, IntSupplier ids) {
        this.top = top;
        this.guest = guest;
        this.positions = positions;
        this.ids = ids;
    }

    StackTraceResponse stackTrace(StackTraceArguments request) {
        if (stack.isEmpty()) {
            for (Activation call = top; call != null; call = call.caller) {
                stack.add(call);
            }
        }
        int levels = orZero(request.getLevels());
        StackTraceResponse response = new StackTraceResponse();
        response.setTotalFrames(stack.size());
        response.setStackFrames(stack.stream()
                .skip(orZero(request.getStartFrame()))
                .limit(levels == 0 ? stack.size() : levels)
                .map(this::describe)
                .toArray(StackFrame[]::new));
        return response;
    }

    private StackFrame describe(Activation call) {
        int id = frameIds.computeIfAbsent(call, unnumbered -> ids.getAsInt());
        frames.put(id, call);
        return positions.frame(id, call.place);
    }

    ScopesResponse scopes(int frameId) {
        Activation call = frame(frameId);
        Map<Boolean, List<Local>> byInheritance =
                call.place.getLocals().stream().collect(Collectors.partitioningBy(Local::isInherited));
        List<Local> own = byInheritance.getOrDefault(false, List.of());
        List<Local> inherited = byInheritance.getOrDefault(true, List.of());
        List<Scope> scopes = new ArrayList<>();
        scopes.add(scope("Locals", new Container.Locals(own, call.frame), call));
        scopes.get(0).setPresentationHint(ScopePresentationHint.LOCALS);
        if (!inherited.isEmpty()) {
            scopes.add(scope("Closure", new Container.Locals(inherited, call.frame), call));
        }
        Object globals = guest.globals(call);
        if (globals != null) {
            scopes.add(scope("Globals", new Container.Parts(globals), call));
        }
        ScopesResponse response = new ScopesResponse();
        response.setScopes(scopes.toArray(new Scope[0]));
        return response;
    }

    private Scope scope(String name, Container container, Activation call) {
        Scope scope = new Scope();
        scope.setName(name);
        scope.setVariablesReference(register(container, call));
        return scope;
    }

    VariablesResponse variables(VariablesArguments request) {
        Handle handle = handle(request.getVariablesReference());
        List<Container.Entry> entries = new ArrayList<>();
        try {
            if (request.getFilter() != VariablesArgumentsFilter.NAMED
                    && handle.container instanceof Container.Parts parts) {
                entries.addAll(parts.elements(orZero(request.getStart()), orZero(request.getCount())));
            }
            if (request.getFilter() != VariablesArgumentsFilter.INDEXED) {
                entries.addAll(handle.container.named());
            }
        } catch (InteropException e) {
            throw Refusal.of(e);
        }
        VariablesResponse response = new VariablesResponse();
        response.setVariables(entries.stream()
                .map(entry -> variable(entry.name(), entry.value(), handle.call))
                .toArray(Variable[]::new));
        return response;
    }

    SetVariableResponse setVariable(SetVariableArguments request) {
        Handle handle = handle(request.getVariablesReference());
        Object value = guest.evaluate(handle.call, request.getValue());
        try {
            handle.container.assign(request.getName(), value);
        } catch (InteropException e) {
            throw Refusal.of(e);
        }
        Variable shown = variable(request.getName(), value, handle.call);
        SetVariableResponse response = new SetVariableResponse();
        response.setValue(shown.getValue());
        response.setVariablesReference(shown.getVariablesReference());
        response.setIndexedVariables(shown.getIndexedVariables());
        return response;
    }

    EvaluateResponse evaluate(EvaluateArguments request) {
        Activation call = request.getFrameId() == null ? top : frame(request.getFrameId());
        Variable shown = variable("", guest.evaluate(call, request.getExpression()), call);
        EvaluateResponse response = new EvaluateResponse();
        response.setResult(shown.getValue());
        response.setVariablesReference(shown.getVariablesReference());
        response.setIndexedVariables(shown.getIndexedVariables());
        return response;
    }

    private Variable variable(String name, @Nullable Object value, Activation call) {
        Variable variable = new Variable();
        variable.setName(name);
        variable.setValue(value == null ? "(not read, as that would run code)" : guest.display(call, value));
        Container.Parts parts = value == null ? null : new Container.Parts(value);
        if (parts != null && parts.exist()) {
            variable.setVariablesReference(register(parts, call));
            try {
                variable.setIndexedVariables(parts.elementCount());
            } catch (InteropException e) {
                throw Refusal.of(e);
            }
        }
        return variable;
    }

    private int register(Container container, Activation call) {
        int id = ids.getAsInt();
        handles.put(id, new Handle(container, call));
        return id;
    }

    private Activation frame(int id) {
        return known(frames.get(id), "frame " + id);
    }

    private Handle handle(int id) {
        return known(handles.get(id), "reference " + id);
    }

    private static <T> T known(@Nullable T found, String what) {
        if (found == null) {
            throw Refusal.of("The " + what + " is not from this stop");
        }
        return found;
    }

    private static int orZero(@Nullable Integer number) {
        return number == null ? 0 : number;
    }
}
