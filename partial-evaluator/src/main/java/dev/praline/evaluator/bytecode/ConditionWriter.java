package dev.praline.evaluator.bytecode;

import dev.praline.evaluator.emit.Assembler;
import dev.praline.evaluator.emit.TypeOperations;
import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Stamp;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.jvm.Kind;
import dev.praline.evaluator.jvm.Relation;
import java.util.Locale;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/** Writes conditions: as part of a jump, or as a value where one is used as data. */
final class ConditionWriter {
    private final ValueWriter values;
    private final Assembler code;

    ConditionWriter(ValueWriter values, Assembler code) {
        this.values = values;
        this.code = code;
    }

    void jumpIf(Value condition, boolean expected, Label target) {
        int opcode;
        if (condition instanceof Instruction test && Operands.isTest(test)) {
            opcode = pushOperands(test);
        } else {
            values.push(condition, int.class);
            opcode = Opcodes.IFNE;
        }
        code.jump(expected ? opcode : negated(opcode), target);
    }

    /** The jumps come in pairs of opposites, of which the first is odd, but for the two on null. */
    private static int negated(int opcode) {
        return opcode >= Opcodes.IFNULL ? opcode ^ 1 : ((opcode + 1) ^ 1) - 1;
    }

    /** Calls a method of {@link Conditions}, which every JIT inlines, so that no expression has a jump in it. */
    void materialize(Instruction test) {
        int opcode = pushOperands(test);
        if (opcode == Opcodes.IFNE && test.operation instanceof Operation.InstanceOf) {
            return;
        }
        boolean references = opcode >= Opcodes.IF_ACMPEQ;
        if (opcode >= Opcodes.IFNULL || opcode <= Opcodes.IFLE) {
            code.push(references ? Kind.REFERENCE : Kind.INT, 0);
        }
        String name = Relation.ofJump(opcode).name().toLowerCase(Locale.ROOT);
        code.invoke(
                Opcodes.INVOKESTATIC,
                Conditions.class,
                name,
                references ? "(Ljava/lang/Object;Ljava/lang/Object;)Z" : "(II)Z");
    }

    /** Returns the jump that is then taken if the test holds. */
    private int pushOperands(Instruction test) {
        if (test.operation instanceof Operation.InstanceOf instanceOf) {
            return pushTypeTest(test.inputs[0], instanceOf);
        }
        Relation relation = ((Operation.Compare) test.operation).relation();
        return isZero(test.inputs[0])
                ? pushComparison(test.inputs[1], relation.mirrored(), test.inputs[0])
                : pushComparison(test.inputs[0], relation, test.inputs[1]);
    }

    private int pushComparison(Value left, Relation relation, Value right) {
        Kind kind = left.kind();
        values.push(left, kind.type);
        if (kind != Kind.LONG && isZero(right)) {
            return (kind == Kind.INT ? Opcodes.IFEQ : Opcodes.IFNULL) + relation.ordinal();
        }
        values.push(right, kind.type);
        if (kind == Kind.LONG) {
            code.op(Opcodes.LCMP);
            return Opcodes.IFEQ + relation.ordinal();
        }
        return (kind == Kind.INT ? Opcodes.IF_ICMPEQ : Opcodes.IF_ACMPEQ) + relation.ordinal();
    }

    private static boolean isZero(Value value) {
        return value instanceof Constant constant && constant.isInitial();
    }

    private int pushTypeTest(Value object, Operation.InstanceOf test) {
        values.push(object, Object.class);
        if (!test.exact() || Stamp.declared(test.type()).exact()) {
            TypeOperations.instanceOf(code, test.type());
            return Opcodes.IFNE;
        }
        if (object.stamp().nonNull()) {
            code.invoke(Opcodes.INVOKEVIRTUAL, Object.class, "getClass", "()Ljava/lang/Class;");
        } else {
            code.invoke(Opcodes.INVOKESTATIC, Conditions.class, "classOf", "(Ljava/lang/Object;)Ljava/lang/Class;");
        }
        code.pushObject(test.type());
        return Opcodes.IF_ACMPEQ;
    }
}
