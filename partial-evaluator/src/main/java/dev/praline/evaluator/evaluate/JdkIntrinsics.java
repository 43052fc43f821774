package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Exit;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Stamp;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.jvm.Bits;
import dev.praline.evaluator.jvm.Kind;
import dev.praline.evaluator.jvm.Members;
import dev.praline.evaluator.jvm.Operator;
import dev.praline.evaluator.jvm.Relation;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** The short list of the JDK's methods that the evaluator understands. Each returns whether it settled the call. */
final class JdkIntrinsics {
    /** Functions of their arguments alone, which never throw. */
    private static final Set<String> HARMLESS = Set.of(
            "abs",
            "min",
            "max",
            "signum",
            "floor",
            "ceil",
            "rint",
            "round",
            "pow",
            "exp",
            "log",
            "log10",
            "sin",
            "cos",
            "tan",
            "atan",
            "atan2",
            "fma",
            "copySign",
            "compare",
            "compareUnsigned",
            "bitCount",
            "numberOfLeadingZeros",
            "numberOfTrailingZeros",
            "highestOneBit",
            "lowestOneBit",
            "rotateLeft",
            "rotateRight",
            "isNaN",
            "isFinite",
            "isInfinite",
            "doubleToLongBits",
            "floatToIntBits",
            "toUnsignedLong",
            "hashCode",
            "length",
            "isEmpty",
            "equals",
            "ordinal");

    private JdkIntrinsics() {}

    static boolean intrinsify(Invocation call) {
        Method method = call.method();
        Class<?> owner = method.getDeclaringClass();
        Class<?> primitive = Bits.primitiveOf(owner);
        if (owner == Math.class || primitive != null) {
            Operator operator = Operator.ofMethod(method);
            return operator != null
                    ? arithmetic(call, operator)
                    : (primitive != null && boxing(call, primitive)) || harmless(call);
        } else if (owner == String.class || owner == Enum.class) {
            return harmless(call);
        } else if (owner == Object.class || owner == Objects.class || owner == Class.class) {
            return objects(call) || ArrayIntrinsics.intrinsify(call);
        }
        return (owner == System.class || owner == Arrays.class) && ArrayIntrinsics.intrinsify(call);
    }

    private static boolean arithmetic(Invocation call, Operator operator) {
        Path path = call.path;
        Value left = call.argument(0);
        if (operator.right == Kind.VOID) {
            return call.returns(Arithmetic.unary(path, operator, left));
        }
        Value right = call.argument(1);
        if (!operator.isExact()) {
            return call.returns(Arithmetic.binary(path, operator, left, right));
        }
        Value result = Arithmetic.withoutOverflow(path, operator, left, right);
        Place place = path.place(call.index);
        if (result == null && path.evaluation.speculations.allows(Speculations.Guess.NO_OVERFLOW, place)) {
            Exit exit = Departure.failing(Speculations.Guess.NO_OVERFLOW, place);
            result = Arithmetic.checked(path, operator, left, right, exit);
        }
        return result != null && call.returns(result);
    }

    private static boolean boxing(Invocation call, Class<?> primitive) {
        Method method = call.method();
        if (method.getName().equals("valueOf") && method.getParameterTypes()[0] == primitive) {
            return call.returns(Boxes.box(primitive, call.argument(0)));
        } else if (!method.getName().endsWith("Value")) {
            return false;
        }
        Class<?> result = method.getReturnType();
        Operator conversion = result == primitive ? null : conversion(Kind.of(primitive), Kind.of(result));
        if (result != primitive && (conversion == null || result != Kind.of(result).type)) {
            return false;
        }
        Value value = Boxes.unbox(call.path, call.argument(0), primitive);
        return call.returns(conversion == null ? value : Arithmetic.unary(call.path, conversion, value));
    }

    private static @Nullable Operator conversion(Kind from, Kind to) {
        for (int opcode = Opcodes.I2L; opcode <= Opcodes.D2F; opcode++) {
            Operator operator = Objects.requireNonNull(Operator.ofOpcode(opcode));
            if (operator.left == from && operator.result == to) {
                return operator;
            }
        }
        return null;
    }

    private static boolean harmless(Invocation call) {
        Method method = call.method();
        if (!HARMLESS.contains(method.getName())) {
            return false;
        }
        Object[] constants = new Object[call.arguments.length];
        int receivers = Members.isStatic(method) ? 0 : 1;
        for (int i = 0; i < constants.length; i++) {
            Value argument = call.isConstant(i) ? call.path.real(call.argument(i)) : call.argument(i);
            if (!(argument instanceof Constant constant)) {
                boolean isSize =
                        method.getName().equals("length") || method.getName().equals("ordinal");
                new ResidualCall(call).invokeHarmless(isSize ? Stamp.LENGTH : Stamp.declared(method.getReturnType()));
                return true;
            }
            constants[i] = constant.kind() == Kind.REFERENCE
                    ? constant.object
                    : Bits.box(method.getParameterTypes()[i - receivers], constant.bits);
        }
        try {
            Object result = method.invoke(
                    receivers == 0 ? null : constants[0], Arrays.copyOfRange(constants, receivers, constants.length));
            return call.returns(Constant.reflected(method.getReturnType(), result, 0));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(method + " is public and never throws", e);
        }
    }

    private static boolean objects(Invocation call) {
        Path path = call.path;
        Class<?> owner = call.method().getDeclaringClass();
        Class<?> type = owner == Class.class && call.constantObject(0) instanceof Class<?> known ? known : null;
        return switch (call.method().getName()) {
            case "getClass" -> call.returns(classOf(path, call.argument(0)));
            case "equals" ->
                owner == Object.class
                        && call.returns(Conditions.compare(path, Relation.EQ, call.argument(0), call.argument(1)));
            case "requireNonNull" -> {
                // A supplier of the message is the interpreter's to call, like the constructor of the exception.
                yield !path.checkNotNull(call.argument(0), call.index) || call.returns(call.argument(0));
            }
            case "isInstance" ->
                type != null
                        && !type.isPrimitive()
                        && call.returns(Conditions.instanceOf(path, call.argument(1), type, false));
            case "cast" ->
                type != null
                        && !type.isPrimitive()
                        && (!Casts.check(path, call.argument(1), type, call.index) || call.returns(call.argument(1)));
            default -> false;
        };
    }

    private static Value classOf(Path path, Value object) {
        Stamp stamp = path.stamp(object);
        return stamp.exact()
                ? Constant.reference(stamp.type())
                : path.pure(Operation.GetClass.class, new Operation.GetClass(), Stamp.exactly(Class.class), object);
    }
}
