package dev.praline.internal.runtime;

import dev.praline.Assumption;
import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.RootCallTarget;
import dev.praline.exception.GuestException;
import dev.praline.frame.FrameDescriptor;
import dev.praline.frame.VirtualFrame;
import dev.praline.internal.compiler.Callee;
import dev.praline.internal.compiler.CompiledCode;
import dev.praline.internal.compiler.Signature;
import dev.praline.internal.compiler.UnfitResult;
import dev.praline.nodes.Node;
import dev.praline.nodes.RootNode;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A call target: the path of a guest call in every tier. The partial evaluator evaluates this class like any node, and
 * meets {@link Intrinsics} where a call needs a decision.
 */
public final class Target implements RootCallTarget, Callee {
    /** The name of the assumption that a tree stays as it is, which reads as the reason when it ends. */
    public static final String TREE_UNCHANGED = "the tree changed";

    private final RootNode root;
    private final FrameDescriptor descriptor;
    private final Engine engine;
    private final CallStack stack;
    private final Thermostat thermostat;

    /** Null unless a profiler is reading. */
    public final @Nullable PositionStack positions;

    /** The number in {@link #positions} of an interpreted activation, or 0 until it has one. */
    int interpretedPosition;

    private final @Nullable Target owner;

    @CompilationFinal
    private volatile Signature signature = Signature.initial();

    private RuntimeAssumption treeUnchanged = newTreeAssumption();
    private volatile @Nullable CompiledCode code;
    private volatile @Nullable Unit unit;
    private long calls;

    /** Null unless the root allows cloning and is no copy itself. */
    public @Nullable Splitter splitter;

    private @Nullable Copy copy;

    /** What the compiler keeps from one compilation of this target to the next, guarded by the target's monitor. */
    public @Nullable Object compilerData;

    public Target(RootNode root, Engine engine) {
        this(root, engine, null);
    }

    Target(RootNode root, Engine engine, @Nullable Target owner) {
        this.root = root;
        this.descriptor = root.getFrameDescriptor();
        this.engine = engine;
        this.stack = owner == null ? engine.callStack() : CallStack.NONE;
        this.thermostat = new Thermostat(engine.threshold());
        this.positions = engine.positions();
        this.owner = owner;
    }

    @Override
    public Object call(@Nullable Object... arguments) {
        return callFrom(null, arguments);
    }

    public Object callFrom(@Nullable Node site, @Nullable Object[] arguments) {
        if (CompilerDirectives.inInterpreter()) {
            Safepoints.poll(site);
        }
        try {
            if (CompilerDirectives.inInterpreter() || !CompilerDirectives.isPartialEvaluationConstant(this)) {
                return enter(arguments);
            }
            return Intrinsics.inlines(this, site, arguments) ? execute(arguments) : callUnit(arguments);
        } catch (GuestException e) {
            e.unwind(root, site);
            throw e;
        }
    }

    /** A call from compiled code to whatever code this target has when the call is made. */
    private Object callUnit(@Nullable Object[] arguments) {
        Signature known = signature;
        if (!known.current().isValid() || !known.accepts(arguments)) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            return enter(arguments);
        }
        try {
            Signature.Slot result = known.result();
            if (result == Signature.Slot.LONG) {
                return Intrinsics.callLong(this, known, arguments);
            } else if (result == Signature.Slot.INT) {
                return Intrinsics.callInt(this, known, arguments);
            } else if (result == Signature.Slot.DOUBLE) {
                return Intrinsics.callDouble(this, known, arguments);
            } else if (result == Signature.Slot.BOOLEAN) {
                return Intrinsics.callBoolean(this, known, arguments);
            }
        } catch (UnfitResult unfit) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            return unfit.value;
        }
        return Intrinsics.callObject(this, known, arguments);
    }

    @Override
    @Boundary
    public Object enter(@Nullable Object[] arguments) {
        CompiledCode compiled = code;
        return compiled != null ? compiled.call(arguments) : interpret(arguments);
    }

    @Override
    @Boundary
    public Object interpret(@Nullable Object[] arguments) {
        if (!engine.compiles()) {
            return positions == null ? run(arguments) : runSampled(arguments);
        }
        calls++;
        profileArguments(arguments);
        if (thermostat.heat(1)) {
            engine.queue().submit(this);
            CompiledCode compiled = code;
            if (compiled != null) {
                return compiled.call(arguments);
            }
        }
        Object result = positions == null ? run(arguments) : runSampled(arguments);
        profileResult(result);
        return result;
    }

    /** What takes the place of {@link #run} for a profiler. */
    public Object runSampled(@Nullable Object[] arguments) {
        PositionStack sampled = Objects.requireNonNull(positions);
        int depth = sampled.push(this);
        try {
            return run(arguments);
        } finally {
            sampled.slots[0] = depth;
        }
    }

    /** One activation that takes room on the stack. Compilation starts here. */
    public Object run(@Nullable Object[] arguments) {
        if (!stack.isLimited()) {
            return execute(arguments);
        }
        CallDepth count = stack.depth();
        int depth = stack.descend(count);
        try {
            return execute(arguments);
        } finally {
            count.depth = depth;
        }
    }

    /** One activation. Inlining starts here. */
    @SuppressWarnings("NullAway") // Whether arguments may be null is the language's affair.
    private Object execute(@Nullable Object[] arguments) {
        VirtualFrame frame = descriptor.createFrame(arguments);
        return stack.tracksFrames() ? executeTracked(frame) : root.execute(frame);
    }

    private Object executeTracked(VirtualFrame frame) {
        CallStack.Activation activation = stack.push(root, frame.materialize());
        try {
            return root.execute(frame);
        } finally {
            activation.pop();
        }
    }

    void profileArguments(@Nullable Object[] arguments) {
        for (Signature known = signature; !known.accepts(arguments); known = signature) {
            widen(known, known.widenedToArguments(arguments));
        }
    }

    void profileResult(@Nullable Object result) {
        for (Signature known = signature; !known.acceptsResult(result); known = signature) {
            widen(known, known.widenedToResult(result));
        }
    }

    /** Makes calls hand over the argument array itself, for a tree that turns out to write to it. */
    public void keepArgumentArray() {
        for (Signature known = signature; known.spreadsArguments(); known = signature) {
            widen(known, known.withArgumentArray());
        }
    }

    /** Discards all compiled code that calls this target or has taken it in. */
    void discardCallers(String reason) {
        treeChanged(root, reason);
        Signature known = signature;
        widen(known, known.renewed());
    }

    private void widen(Signature known, Signature wider) {
        known.current().invalidate();
        synchronized (this) {
            if (signature == known) {
                signature = wider;
            }
        }
    }

    @Override
    @Boundary
    public UnfitResult unfit(Object result) {
        profileResult(result);
        return new UnfitResult(result);
    }

    /** Counts loop iterations towards compiling this target at its next call. */
    public void addHeat(int amount) {
        thermostat.heat(amount);
    }

    /** Has this target compiled as if it had just got hot, unless it has code or has failed to compile. */
    public void compile() {
        thermostat.makeDue();
        engine.queue().submit(this);
    }

    /** Counts interpreted iterations on a loop's own target, and has it compiled when it is due. */
    void countIterations(int iterations) {
        calls += iterations;
        if (thermostat.heat(iterations)) {
            engine.queue().submit(this);
        }
    }

    public boolean isLoop() {
        return owner != null;
    }

    /** The target of the function that a loop is in, or else this one. */
    public Target function() {
        return owner == null ? this : owner;
    }

    /** Null unless this is a copy of another function. */
    public @Nullable Copy copy() {
        return copy;
    }

    void markAsCopy(Copy origin) {
        copy = origin;
        splitter = null;
    }

    /** The top of the guest code that this target runs: the root, or the loop. */
    public Node tree() {
        return root instanceof LoopRoot loopRoot ? loopRoot.loop : root;
    }

    /** The calls and loop iterations that have counted towards compiling this target. */
    public long heat() {
        return thermostat.heat();
    }

    /** The assumption stays in place until it has ended, so no thread returns from here while old code can start. */
    public void treeChanged(Node node, String reason) {
        RuntimeAssumption current;
        synchronized (this) {
            current = treeUnchanged;
        }
        current.invalidate(reason, node);
    }

    /** Ends with the next {@code replace} in the tree. Rely on it before reading the tree. */
    public Assumption treeUnchanged() {
        if (owner != null) {
            return owner.treeUnchanged();
        }
        synchronized (this) {
            if (!treeUnchanged.isValid()) {
                treeUnchanged = newTreeAssumption();
            }
            return treeUnchanged;
        }
    }

    private static RuntimeAssumption newTreeAssumption() {
        return new RuntimeAssumption(TREE_UNCHANGED);
    }

    Unit newUnit(int id) {
        Unit created = new Unit(this, signature, id);
        created.relyOn(engine.safepoints().undisturbed());
        return created;
    }

    synchronized void install(Unit installed, CompiledCode compiled) {
        unit = installed;
        code = compiled;
    }

    /** An invalidation that overflowed the stack is done again later, when another unit may be in its place. */
    synchronized void uninstall(Unit installed) {
        if (unit == installed) {
            thermostat.restart(engine.safepoints().isHeld());
            code = null;
            unit = null;
        }
    }

    /** The unit that calls run now, if any. */
    public @Nullable Unit unit() {
        return unit;
    }

    /** Whether the interpreter has been here, so that the nodes have seen something. */
    public boolean hasRun() {
        return calls != 0;
    }

    /** The calls that the interpreter has counted, which for a loop's own target are iterations. */
    public long interpretedCalls() {
        return calls;
    }

    Thermostat thermostat() {
        return thermostat;
    }

    public Engine engine() {
        return engine;
    }

    @Override
    public RootNode getRootNode() {
        return root;
    }

    @Override
    public String toString() {
        return copy == null ? root.toString() : root + " (copy " + copy.number() + ")";
    }
}
