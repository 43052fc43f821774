package dev.praline.tck.assertions;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.praline.CallTarget;
import dev.praline.Language;
import dev.praline.internal.runtime.CompilationEvent;
import dev.praline.internal.runtime.Target;
import dev.praline.nodes.RootNode;
import dev.praline.tck.Tier;
import dev.praline.tck.assertions.Workbench.Compilation;
import dev.praline.tck.internal.ForeignPrimitive;
import dev.praline.tck.internal.Session;
import dev.praline.tck.internal.Values;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A function whose compiled code is under test. Warm it up, then assert. Each assertion first compiles the function,
 * unless it has valid code.
 *
 * <pre>{@code
 * CompiledFunction.of(MyLanguage::new, "function add(a, b) { return a + b; }", "add")
 *         .warmUp(1, 2)
 *         .assertNoAllocation()
 *         .assertStaysCompiled(7L, 3, 4)
 *         .assertDeoptimizes("ab", "a", "b");
 * }</pre>
 *
 * For a guest function, null, booleans, numbers and strings are Java's, and other values are the guest's own. The back
 * end is the bytecode one unless a tier is given.
 */
public final class CompiledFunction {
    private final Workbench workbench;
    private final Session session;
    private final Object function;
    private final Target target;
    private @Nullable Object[] lastArguments = {};

    private CompiledFunction(Workbench workbench, Object function) {
        CallTarget target = Values.targetOf(function);
        this.function = function;
        this.workbench = workbench;
        this.session = workbench.session;
        if (!(target instanceof Target own) || own.engine() != session.engine()) {
            throw new IllegalArgumentException(target + " got its call target outside this test. "
                    + "Make the root, and the roots that it calls, inside the supplier.");
        }
        this.target = own;
    }

    /** The root that the supplier makes, which has no language. Make the roots that it calls in the supplier too. */
    public static CompiledFunction of(Supplier<? extends RootNode> root) {
        return of(Tier.BYTECODE, root);
    }

    /** Like {@link #of(Supplier)}, in a tier that compiles. */
    public static CompiledFunction of(Tier tier, Supplier<? extends RootNode> root) {
        Workbench workbench = new Workbench(NoLanguage::new, tier);
        return new CompiledFunction(
                workbench, workbench.session.enter(() -> root.get().getCallTarget()));
    }

    /** The global function of this name, after the source was evaluated in a fresh context. */
    public static CompiledFunction of(Supplier<? extends Language<?>> language, String source, String name) {
        return of(Tier.BYTECODE, language, source, name);
    }

    /** Like {@link #of(Supplier, String, String)}, in a tier that compiles. */
    public static CompiledFunction of(Tier tier, Supplier<? extends Language<?>> language, String source, String name) {
        Workbench workbench = new Workbench(language, tier);
        workbench.session.eval(name, source);
        return new CompiledFunction(workbench, workbench.session.requireFunction(name));
    }

    /** Another global function of the same context, such as a callee that is to be compiled too. */
    public CompiledFunction sibling(String name) {
        return new CompiledFunction(workbench, session.requireFunction(name));
    }

    /** A global function of another installed language, after the source was evaluated in the same context. */
    public CompiledFunction sibling(String languageId, String source, String name) {
        return new CompiledFunction(workbench, session.define(languageId, source, name));
    }

    /** The function as a guest value, to pass to a sibling. */
    public Object value() {
        return function;
    }

    /** Another root in the same tier. */
    public CompiledFunction sibling(RootNode root) {
        return new CompiledFunction(workbench, session.enter(root::getCallTarget));
    }

    /** Calls the function, compiled if it has code, and gives its result. */
    public @Nullable Object call(@Nullable Object... arguments) {
        lastArguments = arguments.clone();
        if (function == target) {
            return session.call(target, arguments);
        }
        Object[] values = Arrays.stream(arguments)
                .map(argument -> argument == null ? ForeignPrimitive.NULL : argument)
                .toArray();
        return Values.toHost(session.execute(function, values));
    }

    /** Calls the function once, so that its nodes specialize for these arguments. */
    public CompiledFunction warmUp(@Nullable Object... arguments) {
        call(arguments);
        return this;
    }

    /** Whether the function has valid code now. */
    public boolean isCompiled() {
        return target.unit() != null;
    }

    /** The graph as text, one instruction a line. */
    public String graph() {
        return workbench.compile(target).text();
    }

    /** The compilation does not fail. */
    public CompiledFunction assertCompiles() {
        workbench.compile(target);
        return this;
    }

    /** The code does nothing but return this constant. It is called once more, with the last arguments. */
    public CompiledFunction assertFoldsTo(@Nullable Object expected) {
        Compilation compilation = workbench.compile(target);
        require(compilation.constant(), "does not fold to a constant", compilation);
        return assertStaysCompiled(expected, lastArguments);
    }

    /** The code makes no object, array or box. What its callees and deoptimizations make does not count. */
    public CompiledFunction assertNoAllocation() {
        Compilation compilation = workbench.compile(target);
        require(compilation.allocations().isEmpty(), "allocates:" + compilation.allocations(), compilation);
        return this;
    }

    /** The code calls no Java method and no other guest function. */
    public CompiledFunction assertNoCalls() {
        Compilation compilation = workbench.compile(target);
        require(compilation.calls().isEmpty(), "calls:" + compilation.calls(), compilation);
        return this;
    }

    /** A call gives the expected result, and never leaves the compiled code. */
    public CompiledFunction assertStaysCompiled(@Nullable Object expected, @Nullable Object... arguments) {
        Compilation compilation = callCompiled(expected, arguments);
        List<CompilationEvent> exits = workbench.exitsSince(compilation);
        require(exits.isEmpty(), "left its code for " + Arrays.toString(arguments) + ": " + exits, compilation);
        return this;
    }

    /** A call leaves the compiled code, for this once or for good, and gives the expected result. */
    public CompiledFunction assertDeoptimizes(@Nullable Object expected, @Nullable Object... arguments) {
        Compilation compilation = callCompiled(expected, arguments);
        boolean left = !workbench.exitsSince(compilation).isEmpty();
        require(left, "stayed in its code for " + Arrays.toString(arguments), compilation);
        return this;
    }

    private Compilation callCompiled(@Nullable Object expected, @Nullable Object[] arguments) {
        Compilation compilation = workbench.compile(target);
        if (!workbench.exitsSince(compilation).isEmpty()) {
            // Code that outlives an exit reports no second one.
            compilation.unit().invalidate("a test needs fresh code", null);
            compilation = workbench.compile(target);
        }
        String graph = compilation.text();
        assertEquals(expected, call(arguments), () -> target + " of " + Arrays.toString(arguments) + " in\n" + graph);
        return compilation;
    }

    private void require(boolean holds, String complaint, Compilation compilation) {
        if (!holds) {
            throw new AssertionError(target + " " + complaint + "\nIts graph:\n" + compilation.text());
        }
    }
}
