package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.graph.Contents;
import dev.praline.evaluator.graph.FrameState;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Stamp;
import dev.praline.evaluator.graph.Terminator;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Virtual;
import org.jspecify.annotations.Nullable;

/** Leaves a call in the graph, with its states, its exception edge, and the validity check after it. */
final class ResidualCall {
    private final Invocation site;
    private final Path path;
    private final int index;

    ResidualCall(Invocation site) {
        this.site = site;
        this.path = site.path;
        this.index = site.index;
    }

    Instruction invoke(Class<?> resultType, Value[] arguments) {
        return call(new Operation.Invoke(site.code, index), resultType, arguments);
    }

    Instruction call(Operation.Call operation, Class<?> resultType, Value[] arguments) {
        Instruction call = append(operation, Stamp.declared(resultType), arguments);
        branchOnException();
        complete(call, resultType == void.class ? null : call);
        return call;
    }

    void construct(Virtual object, Value[] arguments) {
        Instruction call = append(new Operation.Invoke(site.code, index), object.stamp(), arguments);
        branchOnException();
        path.heap.set(object, new Contents.Escaped(call));
        complete(call, null);
    }

    /** For a method that cannot throw, changes nothing and runs no other code, and so may be run again. */
    void invokeHarmless(Stamp result) {
        Instruction call = append(new Operation.Invoke(site.code, index), result, site.arguments);
        call.stateDuring = path.state(index, FrameState.Mode.DURING);
        site.returns(call);
        call.state = path.state(index + 1, FrameState.Mode.BEFORE);
    }

    private Instruction append(Operation.Call operation, Stamp stamp, Value[] arguments) {
        Value[] inputs = new Value[arguments.length];
        for (int i = 0; i < inputs.length; i++) {
            inputs[i] = path.real(arguments[i]);
        }
        return path.append(operation, stamp, inputs);
    }

    /** If the unit might catch an exception from the call, ends the block and moves the path to the next. */
    private void branchOnException() {
        path.loads = KnownLoads.NONE;
        Class<?> caught = path.frame.activation.caughtAt(index);
        if (caught == null) {
            return;
        }
        Path normal = path.fork();
        Path thrown = path.fork();
        path.block.end(new Terminator.Catch(caught, normal.block, thrown.block));
        path.block = normal.block;
        path.scope = normal.scope;

        Instruction exception = thrown.append(
                new Operation.CaughtException(), Stamp.declared(caught).withoutNull());
        thrown.frame.depth = 0;
        thrown.frame.push(exception);
        thrown.resume = thrown.state(index, FrameState.Mode.THROWING);
        exception.state = thrown.resume;
        Place place = path.place(index);
        if (path.evaluation.speculations.allows(Speculations.Guess.NO_EXCEPTION, place)) {
            thrown.deoptimize(Departure.failing(Speculations.Guess.NO_EXCEPTION, place));
        } else {
            thrown.check(new Operation.CheckValid(), Stamp.VOID);
            site.caller.dispatch(thrown, exception, index);
        }
    }

    private void complete(Instruction call, @Nullable Value result) {
        FrameState during = path.state(index, FrameState.Mode.DURING);
        call.stateDuring = during;
        site.returns(result);
        call.state = path.resumeBefore(index + 1);
        if (path.block.instructions.isEmpty()) {
            path.block.state = call.state;
        }
        path.check(new Operation.CheckValid(), Stamp.VOID);
    }
}
