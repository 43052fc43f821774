package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.Boxed;
import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Contents;
import dev.praline.evaluator.graph.Exit;
import dev.praline.evaluator.graph.FrameState;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.JvmFrame;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Stamp;
import dev.praline.evaluator.graph.Terminator;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Variable;
import dev.praline.evaluator.graph.Virtual;
import dev.praline.evaluator.jvm.Relation;
import java.util.HashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One way through the code so far, and the open block where what it cannot fold is appended. */
@SuppressWarnings("NullAway.Init") // The first path gets its frame and state as soon as its arguments exist.
final class Path {
    final Evaluation evaluation;
    Block block;
    Scope scope;
    Frame frame;
    Heap heap;
    KnownLoads loads = KnownLoads.NONE;

    /** The state after the last side effect, where a deoptimization goes on. */
    FrameState resume;

    /** The result or the exception, on a path that has left its method. */
    private @Nullable Value outcome;

    Path(Evaluation evaluation, Block entry) {
        this.evaluation = evaluation;
        block = entry;
        scope = new Scope();
        heap = new Heap(new HashMap<>());
    }

    /** A copy that goes on in a new block, which this path's block dominates. The caller links the blocks. */
    Path fork() {
        Path copy = new Path(evaluation, new Block());
        copy.block.state = resume;
        copy.scope = new Scope(scope);
        copy.frame = frame.copy();
        copy.heap = heap.fork();
        copy.loads = loads;
        copy.resume = resume;
        return copy;
    }

    void enter(Activation activation, Value[] arguments) {
        frame = Frame.entering(activation, arguments);
    }

    void leaveWith(@Nullable Value value) {
        outcome = value;
    }

    Value outcome() {
        return Objects.requireNonNull(outcome);
    }

    Place place(int index) {
        return frame.activation.place(index);
    }

    // Values

    Value pop() {
        return known(frame.pop());
    }

    /** The real object, if the value is a virtual one that has escaped on this path. */
    Value resolved(Value value) {
        return value instanceof Virtual object && heap.get(object) instanceof Contents.Escaped escaped
                ? escaped.object()
                : value;
    }

    /** The value at its most exact: resolved, and a constant if a branch has shown it to be one. */
    Value known(Value value) {
        if (!(value instanceof Variable variable)) {
            return resolved(value);
        }
        Facts.Fact fact = evaluation.facts.about(variable, scope);
        return fact == null || fact.constant() == null ? value : fact.constant();
    }

    Stamp stamp(Value value) {
        Facts.Fact fact = value instanceof Variable variable ? evaluation.facts.about(variable, scope) : null;
        return fact == null ? value.stamp() : fact.stamp();
    }

    /** The value as an input of an instruction. A box or object that is virtual gets allocated here. */
    Value real(Value value) {
        Value current = known(value);
        if (current instanceof Boxed boxed) {
            return Boxes.allocate(this, boxed);
        } else if (current instanceof Virtual object) {
            Allocations.materialize(this, object);
            return resolved(object);
        }
        return current;
    }

    Virtual allocate(Class<?> type, Contents contents) {
        Virtual object = evaluation.graph.newVirtual(type);
        heap.set(object, contents);
        noteOrigin(object);
        return object;
    }

    private void noteOrigin(Value value) {
        if (evaluation.origins != null && frame != null) {
            evaluation.origins.made(value, frame);
        }
    }

    // Instructions

    Instruction append(Operation operation, Stamp stamp, Value... inputs) {
        Instruction instruction = evaluation.graph.newInstruction(operation, stamp, inputs);
        block.instructions.add(instruction);
        evaluation.size++;
        noteOrigin(instruction);
        return instruction;
    }

    /** Appends an operation that depends on its inputs alone, unless one with the same key dominates this point. */
    Value pure(Object key, Operation operation, Stamp stamp, Value... inputs) {
        Value existing = evaluation.facts.result(key, inputs, scope);
        if (existing != null) {
            return known(existing);
        }
        Instruction instruction = append(operation, stamp, inputs);
        evaluation.facts.remember(key, inputs, instruction, scope);
        return instruction;
    }

    Instruction check(Operation.Check operation, Stamp stamp, Value... inputs) {
        Instruction instruction = append(operation, stamp, inputs);
        instruction.state = resume;
        return instruction;
    }

    /** Goes on only if the condition has the expected value. Returns false if it never has, and the path has ended. */
    boolean guard(Value condition, boolean expected, Exit exit) {
        if (known(condition) instanceof Constant constant) {
            if ((constant.bits != 0) != expected) {
                deoptimize(exit);
                return false;
            }
            return true;
        }
        check(new Operation.Guard(expected, exit), Stamp.VOID, condition);
        Conditions.assume(this, condition, expected);
        return true;
    }

    /** A check that the JVM makes by itself. Where it fails, the interpreter throws the exception. */
    boolean implicitCheck(Value condition, String failure, int index) {
        return condition == Constant.ONE || guard(condition, true, Departure.keepingCode(failure, place(index)));
    }

    boolean checkNotNull(Value reference, int index) {
        return reference.stamp().nonNull()
                || implicitCheck(Conditions.compare(this, Relation.NE, reference, Constant.NULL), "null", index);
    }

    /** Ends the path. */
    void deoptimize(Exit exit) {
        block.end(new Terminator.Deoptimize(exit, resume));
    }

    // States

    FrameState state(int index, FrameState.Mode mode) {
        JvmFrame top = frame.frozenAt(index);
        return new FrameState(top, mode, heap.reachableFrom(top.virtuals()));
    }

    /** Makes the present the point where deoptimization resumes: nothing before it may run again. */
    FrameState resumeBefore(int index) {
        resume = state(index, FrameState.Mode.BEFORE);
        return resume;
    }
}
