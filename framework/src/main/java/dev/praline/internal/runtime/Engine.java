package dev.praline.internal.runtime;

import dev.praline.internal.compiler.CompilerProvider;
import dev.praline.internal.compiler.UnitCompiler;
import dev.praline.internal.diagnostics.Diagnostics;
import dev.praline.nodes.Node;
import dev.praline.nodes.RootNode;
import dev.praline.options.OptionValues;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The runtime of one context: its options, call stack, compiler and queue. */
public final class Engine {
    /** Lets a node's slow path skip the search for its engine, in a process where no one watches nodes. */
    private static volatile boolean anyWatchesRewrites;

    private final OptionValues options;
    private final PrintStream log;
    private final CallStack callStack;
    private final CompileQueue queue;
    private final Safepoints safepoints;
    private final boolean compiles;
    private final int threshold;

    private final Object compilerLock = new Object();
    private volatile @Nullable TreeObserver treeObserver;
    private volatile boolean hasTrees;
    private @Nullable PositionStack positions;
    private boolean searched;
    private @Nullable UnitCompiler compiler;
    private final Set<String> givenAdvice = ConcurrentHashMap.newKeySet();
    private volatile List<EngineListener> listeners = List.of();
    private volatile boolean watchesRewrites;

    /** Throws {@link IllegalArgumentException} if the options ask for something that cannot work here. */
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
        if (RuntimeOptions.asksForDiagnostics(options)) {
            Diagnostics.attach(this, options, log);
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

    public synchronized void addListener(EngineListener listener) {
        List<EngineListener> more = new ArrayList<>(listeners);
        more.add(listener);
        listeners = more;
        if (listener.wantsRewrites()) {
            watchesRewrites = true;
            anyWatchesRewrites = true;
        }
    }

    /** Drops the waiting compilations. The compiler thread ends when it has finished the current one. */
    public void close() {
        for (EngineListener listener : listeners) {
            if (listener.wantsEveryCompilation()) {
                queue.drain();
                break;
            }
        }
        queue.close();
        if (positions != null) {
            Safepoints.setWaiting(positions, false);
        }
        for (EngineListener listener : listeners) {
            listener.onClose();
        }
    }

    /** Whether hot code is handed to a compiler, if there is one. */
    public boolean compiles() {
        return compiles;
    }

    public int threshold() {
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

    /** Whether someone wants to know what the compiler makes of the target. */
    boolean explains(Target target) {
        for (EngineListener listener : listeners) {
            if (listener.wantsExplanation(target)) {
                return true;
            }
        }
        return false;
    }

    public void announce(Target target) {
        for (EngineListener listener : listeners) {
            listener.onTarget(target);
        }
    }

    /** The node's engine, if someone watches the changes of its nodes. */
    public static @Nullable Engine watching(Node node) {
        RootNode root = anyWatchesRewrites ? node.getRootNode() : null;
        Engine engine = root == null ? null : EngineMember.engineOf(root.getLanguage());
        return engine != null && engine.watchesRewrites && StackRoom.sufficesToLink() ? engine : null;
    }

    public void reportRewrite(Node node, String change) {
        for (EngineListener listener : listeners) {
            listener.onRewrite(node, change);
        }
    }

    void report(CompilationEvent event) {
        if (event instanceof CompilationEvent.Deoptimized deoptimized && FlightRecording.isPossible()) {
            FlightEvents.commit(deoptimized);
        }
        for (EngineListener listener : listeners) {
            listener.onEvent(event);
        }
    }
}
