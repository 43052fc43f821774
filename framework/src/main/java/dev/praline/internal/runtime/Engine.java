package dev.praline.internal.runtime;

import dev.praline.internal.compiler.CompilerProvider;
import dev.praline.internal.compiler.UnitCompiler;
import dev.praline.options.OptionValues;
import java.io.PrintStream;
import java.util.Iterator;
import java.util.Locale;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The runtime of one context: its options, call stack, compiler and queue. */
public final class Engine {
    private final OptionValues options;
    private final PrintStream log;
    private final CallStack callStack;
    private final CompileQueue queue;
    private final Safepoints safepoints;
    private final boolean compiles;
    private final int threshold;

    private final Object compilerLock = new Object();
    private volatile boolean explains;
    private volatile @Nullable TreeObserver treeObserver;
    private volatile boolean hasTrees;
    private @Nullable PositionStack positions;
    private boolean searched;
    private @Nullable UnitCompiler compiler;
    private final Set<String> givenAdvice = ConcurrentHashMap.newKeySet();
    private volatile @Nullable Consumer<CompilationEvent> listener;

    /** Throws {@link IllegalArgumentException} if the options ask for a back end that cannot work here. */
    public Engine(OptionValues options, PrintStream log) {
        this(options, log, new Safepoints());
    }

    private Engine(OptionValues options, PrintStream log, Safepoints safepoints) {
        this.safepoints = safepoints;
        RuntimeOptions.Backend backend = options.get(RuntimeOptions.BACKEND);
        this.options = options;
        this.log = log;
        this.callStack = new CallStack(options.get(RuntimeOptions.MAX_CALL_DEPTH));
        this.compiles = backend != RuntimeOptions.Backend.INTERPRETER;
        this.threshold = options.get(RuntimeOptions.COMPILE_THRESHOLD);
        this.queue = new CompileQueue(this, options);
        if (compiles && backend != RuntimeOptions.Backend.AUTO && compiler() == null) {
            throw new IllegalArgumentException("The " + backend.name().toLowerCase(Locale.ROOT)
                    + " back end needs a compiler. Add praline-partial-evaluator to the class path.");
        }
    }

    private static final class Shared {
        static final Engine ENGINE = new Engine(OptionValues.fromSystemProperties(), System.err, Safepoints.SHARED);
    }

    /** The engine of the roots that have no language. */
    static Engine shared() {
        return Shared.ENGINE;
    }

    /** Sets the observer unless there is one, and returns the one that is set. It must come before the first tree. */
    public synchronized TreeObserver observeTrees(TreeObserver observer) {
        if (treeObserver == null) {
            if (hasTrees) {
                throw new IllegalStateException(
                        "The context has loaded code already. Ask for its instrumenter before it evaluates anything.");
            }
            treeObserver = observer;
        }
        return treeObserver;
    }

    public @Nullable TreeObserver treeObserver() {
        return treeObserver;
    }

    /** Called for the target of each root, before any thread can call it. */
    public void targetCreated(Target target) {
        hasTrees = true;
        TreeObserver observer = treeObserver;
        if (observer != null) {
            observer.created(target);
        }
    }

    public Safepoints safepoints() {
        return safepoints;
    }

    /** Has the targets that are made from now on say where they are. The calling thread is the one to run them. */
    public PositionStack recordPositions() {
        PositionStack stack = new PositionStack();
        positions = stack;
        Safepoints.setWaiting(stack, true);
        return stack;
    }

    @Nullable
    PositionStack positions() {
        return positions;
    }

    public CallStack callStack() {
        return callStack;
    }

    /** Sets the one listener, which is called on whichever thread causes an event. */
    public void setListener(Consumer<CompilationEvent> listener) {
        this.listener = listener;
    }

    /** Drops the waiting compilations. The compiler thread ends when it has finished the current one. */
    public void close() {
        queue.close();
        if (positions != null) {
            Safepoints.setWaiting(positions, false);
        }
    }

    /** Gives each unit that is compiled from now on its {@link Unit#explanation()}. */
    public void requestExplanations() {
        explains = true;
    }

    boolean explains() {
        return explains;
    }

    boolean compiles() {
        return compiles;
    }

    int threshold() {
        return threshold;
    }

    CompileQueue queue() {
        return queue;
    }

    /** The compiler, which this loads, or null if there is none. */
    public @Nullable UnitCompiler compiler() {
        synchronized (compilerLock) {
            if (!searched) {
                Iterator<CompilerProvider> providers = ServiceLoader.load(
                                CompilerProvider.class, Engine.class.getClassLoader())
                        .iterator();
                compiler = providers.hasNext() ? providers.next().create(options) : null;
                searched = true;
            }
            return compiler;
        }
    }

    /** Tells the user, once, of something that only they can put right. */
    public void advise(String advice) {
        if (givenAdvice.add(advice)) {
            log.println("[praline] " + advice);
        }
    }

    void report(CompilationEvent event) {
        if (options.get(RuntimeOptions.TRACE_COMPILATION)
                || (event instanceof CompilationEvent.Failed
                        && options.get(RuntimeOptions.ON_COMPILE_FAILURE) == RuntimeOptions.FailureAction.PRINT)) {
            log.println("[praline] " + event);
        }
        Consumer<CompilationEvent> current = listener;
        if (current != null) {
            current.accept(event);
        }
    }
}
