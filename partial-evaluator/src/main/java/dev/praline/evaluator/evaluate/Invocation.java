package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.graph.Boxed;
import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.JvmFrame;
import dev.praline.evaluator.graph.Layout;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Port;
import dev.praline.evaluator.graph.Stamp;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Virtual;
import dev.praline.evaluator.jvm.Members;
import dev.praline.evaluator.jvm.MethodCode;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** One call instruction on one path. It is folded by an intrinsic, evaluated in place, or left as a call. */
public final class Invocation {
    /** What has become of the path. */
    private enum Outcome {
        UNDECIDED,
        GOES_ON,
        ELSEWHERE
    }

    final Path path;
    final int index;
    final MethodCode code;
    final MethodEvaluator caller;

    /** The receiver, if any, comes first. */
    final Value[] arguments;

    private final Object linked;
    private @Nullable Method method;
    private Outcome outcome = Outcome.UNDECIDED;

    Invocation(MethodEvaluator caller, Path path, int index) {
        this.caller = caller;
        this.path = path;
        this.index = index;
        code = caller.activation.code;
        linked = code.linked(index);
        int receivers = linked instanceof Member member && !Members.isStatic(member) ? 1 : 0;
        int parameters = linked instanceof Executable executable
                ? executable.getParameterCount()
                : ((MethodHandle) linked).type().parameterCount();
        arguments = new Value[receivers + parameters];
        for (int i = arguments.length - 1; i >= 0; i--) {
            arguments[i] = path.pop();
        }
    }

    /** Returns whether the path goes on with the next instruction. */
    boolean evaluate() {
        if (linked instanceof Method declared) {
            evaluateMethod(declared);
        } else if (linked instanceof Constructor<?> constructor) {
            construct(constructor);
        } else if (!(code.instruction(index) instanceof InvokeDynamicInsnNode site)
                || !path.evaluation.lambdas.create(this, site)) {
            new ResidualCall(this).invoke(((MethodHandle) linked).type().returnType(), arguments);
        }
        return outcome == Outcome.GOES_ON;
    }

    private void evaluateMethod(Method declared) {
        if (!Members.isStatic(declared) && !path.checkNotNull(arguments[0], index)) {
            return;
        }
        Method target = select(declared);
        method = target == null ? declared : target;
        if (Members.isPlatform(method.getDeclaringClass())) {
            if (target != null && JdkIntrinsics.intrinsify(this)) {
                return;
            }
        } else if (path.evaluation.dialect.intrinsify(this)) {
            return;
        }
        if (target == null || !(inline(target, arguments) || path.evaluation.lambdas.call(this))) {
            staysCall(declared, target);
        }
    }

    private void staysCall(Method declared, @Nullable Method target) {
        Origins origins = path.evaluation.origins;
        Refusal refusal = origins == null || target == null
                ? Refusal.UNKNOWN_RECEIVER
                : path.evaluation.inlinability.refusalOf(path, target, arguments);
        Instruction call = new ResidualCall(this).invoke(declared.getReturnType(), arguments);
        if (origins != null && refusal != null) {
            origins.refused(call, refusal);
        }
    }

    /** The method that will run, or null if that depends on a class that is not known. */
    private @Nullable Method select(Method declared) {
        int opcode = code.opcode(index);
        if (opcode == Opcodes.INVOKESTATIC
                || opcode == Opcodes.INVOKESPECIAL
                || (declared.getModifiers() & (Modifier.PRIVATE | Modifier.FINAL)) != 0) {
            return declared;
        }
        Stamp receiver = path.stamp(arguments[0]);
        if (!declared.getDeclaringClass().isAssignableFrom(receiver.type())) {
            return null;
        }
        Method found = Members.select(receiver.type(), declared);
        return found != null && (receiver.exact() || Modifier.isFinal(found.getModifiers())) ? found : null;
    }

    private void construct(Constructor<?> constructor) {
        Virtual object = (Virtual) arguments[0];
        Value[] passed = Arrays.copyOfRange(arguments, 1, arguments.length);
        Layout layout = Layouts.of(constructor, path.evaluation.dialect);
        if (layout == null) {
            new ResidualCall(this).construct(object, passed);
        } else {
            path.heap.set(object, Layouts.contents(layout, passed));
            returns(null);
        }
    }

    /** Evaluates a method in place of this call, or returns false. */
    boolean inline(Method target, Value[] passed) {
        MethodCode callee = path.evaluation.inlinability.forCall(path, target, passed);
        if (callee == null) {
            return false;
        }
        Activation outer = caller.activation;
        Frame unused = path.frame;
        JvmFrame frozen = unused.frozenAt(index);
        Activation activation = new Activation(outer, frozen, callee, passed, path.evaluation.dialect);
        path.enter(activation, passed);
        if (path.heap.needsSweep()) {
            path.heap = new Heap(path.heap.reachableFrom(path.frame.frozenAt(0).virtuals()));
        }
        MethodEvaluator evaluator = new MethodEvaluator(activation);
        evaluator.run(path);
        for (Path returned : evaluator.returned()) {
            returned.frame = unused != null ? unused : Frame.thawed(outer, frozen);
            unused = null;
            if (target.getReturnType() != void.class) {
                returned.frame.push(returned.outcome());
            }
            caller.goTo(returned, index + 1);
        }
        for (Path thrown : evaluator.thrown()) {
            thrown.frame = Frame.thawed(outer, frozen);
            caller.dispatch(thrown, thrown.outcome(), index);
        }
        ends();
        return true;
    }

    /** The path has ended, or has been sent on. */
    void ends() {
        outcome = Outcome.ELSEWHERE;
    }

    // For intrinsics. The methods that settle the call return true, for the intrinsic to return.

    /** The method that will run if that is known, and otherwise the one that the instruction names. */
    public Method method() {
        return Objects.requireNonNull(method);
    }

    /** The receiver, if any, is number 0. */
    public Value argument(int position) {
        return arguments[position];
    }

    /** The argument's value if it is a constant object. */
    public @Nullable Object constantObject(int position) {
        return arguments[position] instanceof Constant constant ? constant.object : null;
    }

    /** Whether the argument is a constant, or a box of one. */
    public boolean isConstant(int position) {
        Value value = arguments[position];
        return (value instanceof Boxed box ? path.known(box.value) : value) instanceof Constant;
    }

    /** The condition that the argument's class is just this one. */
    public Value isExactly(int position, Class<?> type) {
        return Conditions.instanceOf(path, arguments[position], type, true);
    }

    /** The guest functions that are being inlined here, innermost first. The last is the unit's own. */
    public List<Object> guestFunctions() {
        return caller.activation.guestFunctions();
    }

    /** Tells this call from all others in the unit, and is the same in each attempt at a loop around it. */
    public long context() {
        return caller.activation.context;
    }

    /** The weights given to {@link #addInlinedWeight} for the code that is still in the graph. */
    public int inlinedWeight() {
        return path.evaluation.inlinedWeight;
    }

    public void addInlinedWeight(int weight) {
        path.evaluation.inlinedWeight += weight;
    }

    /** Whether an argument is an object, or an array that holds an object, that a call would have to allocate. */
    public boolean holdsVirtualObject(int position) {
        if (!(arguments[position] instanceof Virtual array)) {
            return false;
        }
        for (Value element : path.heap.get(array).values()) {
            if (path.resolved(element) instanceof Virtual) {
                return true;
            }
        }
        return false;
    }

    public void noteProbability(Value condition, double probability) {
        path.evaluation.probabilities.put(condition, probability);
    }

    /** The call has this result, which is null for a void method. */
    public boolean returns(@Nullable Value result) {
        if (result != null) {
            path.frame.push(result);
        }
        outcome = Outcome.GOES_ON;
        return true;
    }

    public boolean deoptimizes(String reason, boolean invalidate) {
        path.deoptimize(new Departure(reason, path.place(index), invalidate, null));
        ends();
        return true;
    }

    /** Fails the compilation. */
    public Bailout bailout(String reason) {
        return new Bailout(reason + " at " + path.place(index));
    }

    /** The call is one through the port. The array's length and elements are known to fit the port's parameters. */
    public boolean callsUnit(Port port, boolean spread, Value array) {
        Value[] passed = {array};
        if (spread) {
            passed = new Value[port.type().parameterCount()];
            for (int i = 0; i < passed.length; i++) {
                Class<?> type = port.type().parameterType(i);
                Value element = ArrayAccess.element(path, path.known(array), Constant.of(i), Object.class);
                passed[i] = type.isPrimitive() ? Boxes.unbox(path, element, type) : element;
            }
        }
        new ResidualCall(this).call(new Operation.CallUnit(port), port.type().returnType(), passed);
        return true;
    }
}
