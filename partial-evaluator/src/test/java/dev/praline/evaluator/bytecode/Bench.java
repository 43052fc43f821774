package dev.praline.evaluator.bytecode;

import dev.praline.evaluator.backend.ExitListener;
import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.Boxed;
import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Contents;
import dev.praline.evaluator.graph.Exit;
import dev.praline.evaluator.graph.FrameState;
import dev.praline.evaluator.graph.Graph;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.JvmFrame;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Stamp;
import dev.praline.evaluator.graph.Terminator;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Virtual;
import dev.praline.evaluator.jvm.Kind;
import dev.praline.evaluator.jvm.MethodCode;
import dev.praline.evaluator.jvm.Operator;
import dev.praline.evaluator.jvm.Relation;
import dev.praline.internal.compiler.Callee;
import dev.praline.internal.compiler.CompiledCode;
import dev.praline.internal.compiler.Signature;
import dev.praline.internal.compiler.UnfitResult;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.tree.MethodInsnNode;

/** Builds a graph by hand, and records what its code reports. */
final class Bench implements Callee, ExitListener {
    record Reason(String describe, boolean invalidates) implements Exit {}

    final BytecodeBackend backend = new BytecodeBackend();
    final List<Exit> taken = new ArrayList<>();
    final Graph graph;
    Block block;

    /** A unit that takes and returns the types of these values. */
    Bench(Object result, Object... arguments) {
        Signature signature = Signature.initial().widenedToArguments(arguments).widenedToResult(result);
        graph = new Graph(backend.newPort("test", this, signature));
        block = graph.entry();
    }

    static Constant number(long value) {
        return Constant.primitive(Kind.LONG, value);
    }

    Value parameter(int index) {
        return graph.parameters().get(index);
    }

    Instruction add(Operation operation, Stamp stamp, Value... inputs) {
        Instruction instruction = graph.newInstruction(operation, stamp, inputs);
        block.instructions.add(instruction);
        return instruction;
    }

    Value compute(Operator operator, Value... operands) {
        return add(new Operation.Arithmetic(operator), Stamp.any(operator.result), operands);
    }

    Value compare(Value left, Relation relation, Value right) {
        return add(new Operation.Compare(relation), Stamp.BOOLEAN, left, right);
    }

    void guard(Value condition, boolean expected, Exit exit, FrameState state) {
        add(new Operation.Guard(expected, exit), Stamp.VOID, condition).state = state;
    }

    /** Makes the first call that a method of the class makes. */
    Value callAsIn(Class<?> owner, String method, Stamp result, Value... arguments) {
        MethodCode code = code(owner, method);
        return add(new Operation.Invoke(code, firstCall(code)), result, arguments);
    }

    void jump(Block target, Value... values) {
        block.end(new Terminator.Jump(target, values));
    }

    /** Ends the block with a branch, moves to its true side, and returns the false one. */
    Block branch(Value condition) {
        Block ifTrue = new Block();
        Block ifFalse = new Block();
        block.end(new Terminator.Branch(new Value[] {condition}, ifTrue, ifFalse, 0.5));
        block = ifTrue;
        return ifFalse;
    }

    /** Ends the block, whose last instruction is a call, moves on to the next, and returns the handler. */
    Block catching(Class<?> type) {
        Block normal = new Block();
        Block handler = new Block();
        handler.instructions.add(graph.newInstruction(
                new Operation.CaughtException(), Stamp.declared(type).withoutNull()));
        block.end(new Terminator.Catch(type, normal, handler));
        block = normal;
        return handler;
    }

    void returns(Value result) {
        block.end(new Terminator.Return(new Value[] {result}));
    }

    /** A state from which the result is the list of these values. */
    FrameState listing(Value... values) {
        Value[] elements = Arrays.stream(values)
                .map(value -> value.kind() == Kind.REFERENCE ? value : new Boxed(value.kind().type, value))
                .toArray(Value[]::new);
        Virtual array = graph.newVirtual(Object[].class);
        return before(Bench.class, "list", Map.of(array, new Contents.Elements(elements)), array);
    }

    static Object list(Object[] values) {
        return Arrays.asList(values);
    }

    static FrameState before(Class<?> owner, String method, Map<Virtual, Contents> objects, Value... locals) {
        JvmFrame frame = new JvmFrame(null, code(owner, method), 0, locals, new Value[0]);
        return new FrameState(frame, FrameState.Mode.BEFORE, objects);
    }

    static MethodCode code(Class<?> owner, String name) {
        return MethodCode.of(Arrays.stream(owner.getDeclaredMethods())
                .filter(method -> method.getName().equals(name))
                .findFirst()
                .orElseThrow());
    }

    static int firstCall(MethodCode code) {
        int index = 0;
        while (!(code.instruction(index) instanceof MethodInsnNode)) {
            index++;
        }
        return index;
    }

    CompiledCode emit() {
        graph.analyze();
        return backend.emit(graph, this);
    }

    static Object call(CompiledCode code, Object... arguments) {
        return code.call(arguments);
    }

    /** The size of a unit in bytes, and its number of methods. */
    static int[] size(CompiledCode code) {
        String[] words = code.describeSize().split(" ", -1);
        return new int[] {Integer.parseInt(words[0]), words.length > 5 ? Integer.parseInt(words[5]) : 1};
    }

    @Override
    public Object enter(Object[] arguments) {
        return -1L;
    }

    @Override
    public Object interpret(Object[] arguments) {
        return "interpreted " + Arrays.toString(arguments);
    }

    @Override
    public UnfitResult unfit(Object result) {
        return new UnfitResult(result);
    }

    @Override
    public void taken(Exit exit) {
        taken.add(exit);
    }

    @Override
    public void discarded(String reason) {
        throw new AssertionError(reason);
    }
}
