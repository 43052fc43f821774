package dev.praline.evaluator.bytecode;

import dev.praline.evaluator.emit.Access;
import dev.praline.evaluator.emit.Assembler;
import dev.praline.evaluator.emit.Linkage;
import dev.praline.evaluator.emit.TypeOperations;
import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.FrameState;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Variable;
import dev.praline.evaluator.jvm.Bits;
import dev.praline.evaluator.jvm.Kind;
import dev.praline.evaluator.jvm.Operator;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.util.Objects;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Writes the instructions of one method, as statements and the expressions nested in them. */
final class ValueWriter {
    private static final String GET_CLASS = "()Ljava/lang/Class;";

    private final UnitWriter unit;
    private final Usage usage;
    private final Schedule schedule;
    private final Locals locals;
    private final ExitWriter exits;
    private final Assembler code;
    private final ConditionWriter conditions;
    private Segment segment;
    private Label callStart = new Label();
    private Label callEnd = new Label();

    ValueWriter(
            UnitWriter unit,
            Usage usage,
            Schedule schedule,
            Locals locals,
            ExitWriter exits,
            Assembler code,
            Segment first) {
        this.unit = unit;
        this.usage = usage;
        this.schedule = schedule;
        this.locals = locals;
        this.exits = exits;
        this.code = code;
        this.conditions = new ConditionWriter(this, code);
        this.segment = first;
    }

    void enter(Segment next) {
        segment = next;
    }

    void statement(Instruction root) {
        Class<?> type = compute(root);
        if (usage.isRead(root)) {
            code.cast(type, Locals.typeOf(root));
            code.store(root.kind(), locals.slot(root));
            spillIfNeeded(root);
        } else {
            code.pop(Kind.of(type));
        }
    }

    void spillIfNeeded(Variable variable) {
        if (usage.spill.holds(variable)) {
            usage.spill.copy(code, Piece.AREA, variable, locals.slot(variable));
        }
    }

    void coverLastCall(Label handler, Class<?> type) {
        code.handle(callStart, callEnd, handler, type);
    }

    void jumpIf(Value condition, boolean expected, Label target) {
        conditions.jumpIf(condition, expected, target);
    }

    /** Pushes the value, as the type or one that the verifier lets pass for it. */
    void push(Value value, Class<?> type) {
        if (value instanceof Constant constant) {
            if (constant.object != null) {
                code.cast(code.pushObject(constant.object), type);
            } else {
                code.push(constant.kind(), constant.bits);
            }
        } else if (value instanceof Instruction instruction && schedule.isNested(instruction)) {
            code.cast(compute(instruction), type);
        } else if (usage.isLocal((Variable) value, segment)) {
            code.load(value.kind(), locals.slot((Variable) value));
            code.cast(Locals.typeOf((Variable) value), type);
        } else {
            usage.spill.load(code, Piece.AREA, (Variable) value);
            code.cast(Object.class, type);
        }
    }

    private void pushAll(Value[] inputs) {
        for (Value input : inputs) {
            push(input, input.kind().type);
        }
    }

    private void pushAll(Value[] inputs, MethodType type) {
        for (int i = 0; i < inputs.length; i++) {
            push(inputs[i], type.parameterType(i));
        }
    }

    /** Writes the instruction, and returns the type that it leaves on the stack. */
    private Class<?> compute(Instruction instruction) {
        Operation operation = instruction.operation;
        Value[] inputs = instruction.inputs;
        if (operation instanceof Operation.Check) {
            return check(instruction, Objects.requireNonNull(instruction.state));
        } else if (operation instanceof Operation.Arithmetic arithmetic) {
            pushAll(inputs);
            return apply(arithmetic.operator());
        } else if (operation instanceof Operation.LoadField load) {
            return use(Linkage.getter(load.field()), inputs);
        } else if (operation instanceof Operation.StoreField store) {
            return use(Linkage.setter(store.field()), inputs);
        } else if (operation instanceof Operation.NewObject allocation) {
            return use(Linkage.constructor(allocation.layout().constructor()), inputs);
        } else if (operation instanceof Operation.Invoke invoke) {
            return call(Linkage.of(invoke.code(), invoke.index()), instruction);
        } else if (operation instanceof Operation.CallUnit call) {
            return callUnit((CallSitePort) call.port(), inputs);
        } else if (operation instanceof Operation.Box box) {
            pushAll(inputs);
            code.box(box.type());
            return Bits.boxClass(box.type());
        } else if (operation instanceof Operation.Unbox unbox) {
            push(inputs[0], Bits.boxClass(unbox.type()));
            code.unbox(Bits.boxClass(unbox.type()), unbox.type());
            return unbox.type();
        } else if (operation instanceof Operation.GetClass) {
            pushAll(inputs);
            code.invoke(Opcodes.INVOKEVIRTUAL, Object.class, "getClass", GET_CLASS);
            return Class.class;
        } else if (operation instanceof Operation.CaughtException) {
            return Access.erase(Objects.requireNonNull(segment.caughtType()));
        } else if (Operands.isTest(instruction)) {
            conditions.materialize(instruction);
            return boolean.class;
        }
        return onArray(operation, inputs);
    }

    private Class<?> check(Instruction instruction, FrameState state) {
        if (instruction.operation instanceof Operation.Guard guard) {
            jumpIf(instruction.inputs[0], !guard.expected(), exits.forJump(state, guard.exit()));
        } else if (instruction.operation instanceof Operation.ExactArithmetic exact) {
            // C2 makes an add and a jump on overflow of this, and never sees the handler.
            pushAll(instruction.inputs);
            Label start = code.mark();
            Class<?> result = apply(exact.operator());
            code.handle(start, code.mark(), exits.forOverflow(state, exact.exit()), ArithmeticException.class);
            return result;
        } else {
            code.invokeOwn(Validity.METHOD, Validity.TYPE);
            code.jump(Opcodes.IFEQ, exits.forJump(state, null));
        }
        return void.class;
    }

    private Class<?> apply(Operator operator) {
        code.apply(operator);
        return operator.result.type;
    }

    private Class<?> use(Linkage member, Value[] inputs) {
        member.begin(code);
        pushAll(inputs, member.type());
        member.finish(code);
        return member.type().returnType();
    }

    private Class<?> call(Linkage callee, Instruction call) {
        Label start = code.mark();
        callee.begin(code);
        pushAll(call.inputs, callee.type());
        // The "new" of a constructor call may fail to initialize the class.
        callStart = Schedule.constructs(call) ? start : code.mark();
        callee.finish(code);
        callEnd = code.mark();
        return callee.type().returnType();
    }

    private Class<?> callUnit(CallSitePort port, Value[] arguments) {
        boolean recursive = port == unit.port && !usage.split;
        if (!recursive) {
            Validity.pushTarget(code, port.site());
        }
        pushAll(arguments, port.type());
        callStart = code.mark();
        if (recursive) {
            code.invokeOwn(UnitWriter.METHOD, port.type());
        } else {
            code.invokeExact(port.type());
        }
        callEnd = code.mark();
        return port.type().returnType();
    }

    private Class<?> onArray(Operation operation, Value[] inputs) {
        if (operation instanceof Operation.NewArray allocation) {
            pushAll(inputs);
            return TypeOperations.newArray(code, allocation.type());
        } else if (operation instanceof Operation.LoadElement load) {
            Class<?> element = pushElement(inputs, load.elementType());
            code.op(Type.getType(element).getOpcode(Opcodes.IALOAD));
            return element;
        } else if (operation instanceof Operation.StoreElement store) {
            Class<?> element = pushElement(inputs, store.elementType());
            push(inputs[2], store.elementType());
            code.op(Type.getType(element).getOpcode(Opcodes.IASTORE));
            return void.class;
        } else if (operation instanceof Operation.FitsArray) {
            pushAll(inputs);
            code.invoke(Opcodes.INVOKESTATIC, Conditions.class, "fitsArray", "(Ljava/lang/Object;Ljava/lang/Object;)Z");
            return boolean.class;
        }
        Class<?> known = inputs[0].stamp().type();
        if (known.isArray()) {
            push(inputs[0], Access.erase(known));
            code.op(Opcodes.ARRAYLENGTH);
        } else {
            pushAll(inputs);
            code.invoke(Opcodes.INVOKESTATIC, Array.class, "getLength", "(Ljava/lang/Object;)I");
        }
        return int.class;
    }

    /** Pushes the array and the index, and returns the type that the verifier gives the element. */
    private Class<?> pushElement(Value[] inputs, Class<?> elementType) {
        Class<?> known = inputs[0].stamp().type();
        boolean fits = known.isArray() && elementType.arrayType().isAssignableFrom(known);
        Class<?> array = fits ? Access.erase(known) : elementType.arrayType();
        push(inputs[0], array);
        push(inputs[1], int.class);
        return array.getComponentType();
    }
}
