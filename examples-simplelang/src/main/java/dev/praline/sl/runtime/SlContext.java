package dev.praline.sl.runtime;

import dev.praline.CallTarget;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.Language;
import dev.praline.RootCallTarget;
import dev.praline.strings.GuestString;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The state of one context: its functions, streams and shutdown hooks. */
public final class SlContext {
    /** Supplies the first definition of a name. */
    public interface BuiltinFactory {
        Set<String> names();

        CallTarget create(String name);
    }

    private final Language<SlContext> language;
    private final Language.Env env;
    private final BuiltinFactory builtins;
    private final Map<String, SlFunction> functions = new ConcurrentHashMap<>();
    private final Deque<SlFunction> shutdownHooks = new ArrayDeque<>();
    private @Nullable BufferedReader input;
    private @Nullable PromptVariables promptVariables;

    public SlContext(Language<SlContext> language, Language.Env env, BuiltinFactory builtins) {
        this.language = language;
        this.env = env;
        this.builtins = builtins;
    }

    public Language<SlContext> language() {
        return language;
    }

    public Language.Env env() {
        return env;
    }

    public synchronized PromptVariables promptVariables() {
        if (promptVariables == null) {
            promptVariables = new PromptVariables();
        }
        return promptVariables;
    }

    /** The one function value of this name, defined or not. */
    @Boundary
    public synchronized SlFunction function(String name) {
        SlFunction function = functions.get(name);
        if (function == null) {
            function = new SlFunction(name, builtins.names().contains(name) ? builtins.create(name) : null);
            functions.put(name, function);
        }
        return function;
    }

    /** The builtins, the defined functions and the variables of a prompt, in order. */
    @Boundary
    public synchronized Object[] globalNames() {
        Set<String> names = new TreeSet<>(builtins.names());
        functions.values().stream().filter(SlFunction::isDefined).forEach(function -> names.add(function.toString()));
        names.addAll(promptVariables().names());
        return names.toArray();
    }

    /** The value of a prompt's variable, if there is one of this name. */
    @Boundary
    public synchronized @Nullable Object findVariable(String name) {
        return promptVariables == null ? null : promptVariables.get(name);
    }

    /** The function of this name, if it is defined. Asking leaves no trace of an undefined one. */
    @Boundary
    public @Nullable SlFunction findFunction(String name) {
        SlFunction function = functions.get(name);
        if (function == null && builtins.names().contains(name)) {
            function = function(name);
        }
        return function != null && function.isDefined() ? function : null;
    }

    /** Defines or redefines functions. Any thread may do so, while others run. */
    @Boundary
    public synchronized void define(Map<String, RootCallTarget> targets) {
        for (Map.Entry<String, RootCallTarget> target : targets.entrySet()) {
            function(target.getKey()).redefine(target.getValue());
        }
    }

    @Boundary
    public void printLine(Object value) {
        try {
            env.out().write((Strings.show(value) + "\n").getBytes(StandardCharsets.UTF_8));
            env.out().flush();
        } catch (IOException e) {
            throw new SlException("Cannot write output: " + e.getMessage(), null);
        }
    }

    /** The next line of input, or the empty string at its end. */
    @Boundary
    public GuestString readLine() {
        if (input == null) {
            input = new BufferedReader(new InputStreamReader(env.in(), StandardCharsets.UTF_8));
        }
        try {
            String line = input.readLine();
            return line == null ? GuestString.EMPTY : GuestString.fromJavaString(line);
        } catch (IOException e) {
            throw new SlException("Cannot read input: " + e.getMessage(), null);
        }
    }

    @Boundary
    public synchronized void addShutdownHook(SlFunction hook) {
        shutdownHooks.add(hook);
    }

    /** Runs each hook once, in the order of registration, until one fails or exits. */
    public void runShutdownHooks() {
        for (SlFunction hook = nextShutdownHook(); hook != null; hook = nextShutdownHook()) {
            hook.callTarget(null).call();
        }
    }

    private synchronized @Nullable SlFunction nextShutdownHook() {
        return shutdownHooks.poll();
    }
}
