package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Exit;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Stamp;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.jvm.Kind;
import dev.praline.evaluator.jvm.Operator;
import org.jspecify.annotations.Nullable;

/** Evaluates operators: folds constants, applies identities, and drops overflow checks that cannot fail. */
final class Arithmetic {
    private Arithmetic() {}

    static Value unary(Path path, Operator operator, Value operand) {
        if (operand instanceof Constant constant) {
            return Constant.primitive(operator.result, operator.apply(constant.bits, 0));
        }
        Operator inverse = inverseOf(operator);
        Value[] undone = inverse == null ? null : operand.operandsOf(inverse);
        if (undone != null) {
            return path.known(undone[0]);
        }
        Stamp stamp = Ranges.of(operator, path.stamp(operand), Stamp.VOID);
        boolean narrows = operator == Operator.I2B || operator == Operator.I2C || operator == Operator.I2S;
        return narrows && stamp.includes(path.stamp(operand)) ? operand : emit(path, operator, stamp, operand);
    }

    /** The operator that this one undoes. */
    private static @Nullable Operator inverseOf(Operator operator) {
        return switch (operator) {
            case L2I -> Operator.I2L;
            case BITS_TO_DOUBLE -> Operator.DOUBLE_TO_BITS;
            case DOUBLE_TO_BITS -> Operator.BITS_TO_DOUBLE;
            case BITS_TO_FLOAT -> Operator.FLOAT_TO_BITS;
            case FLOAT_TO_BITS -> Operator.BITS_TO_FLOAT;
            default -> null;
        };
    }

    /** For an operator that cannot throw: it is not exact, and a divisor is known not to be zero. */
    static Value binary(Path path, Operator operator, Value left, Value right) {
        if (left instanceof Constant a && right instanceof Constant b) {
            return Constant.primitive(operator.result, operator.apply(a.bits, b.bits));
        } else if (left instanceof Constant && commutes(operator)) {
            return binary(path, operator, right, left);
        } else if (right instanceof Constant constant && isIdentity(operator, constant.bits)) {
            return left;
        }
        Value[] division = remainderIdiom(operator, left, right);
        if (division != null) {
            return binary(path, left.kind() == Kind.INT ? Operator.IREM : Operator.LREM, left, path.known(division[1]));
        }
        Stamp a = path.stamp(left);
        Stamp stamp = resultStamp(path, operator, left, right);
        if (operator.dividesIntegers() && a.min() >= 0 && right instanceof Constant divisor && isPowerOfTwo(divisor)) {
            // The host compiler does not know the sign, and would correct for a negative dividend.
            boolean isInt = left.kind() == Kind.INT;
            return operator == Operator.IDIV || operator == Operator.LDIV
                    ? binary(path, isInt ? Operator.ISHR : Operator.LSHR, left, shiftFor(divisor))
                    : binary(
                            path,
                            isInt ? Operator.IAND : Operator.LAND,
                            left,
                            Constant.primitive(left.kind(), divisor.bits - 1));
        }
        return emit(path, operator, stamp, left, right);
    }

    /** The result of an exact operator if it cannot overflow, and otherwise null. */
    static @Nullable Value withoutOverflow(Path path, Operator exact, Value left, Value right) {
        Operator operator = Ranges.wrapping(exact);
        boolean safe = !Ranges.canOverflow(operator, path.stamp(left), path.stamp(right))
                || remainderIdiom(operator, left, right) != null
                || (isMultiplication(operator)
                        && (undoesDivision(path, left, right) || undoesDivision(path, right, left)));
        return safe ? binary(path, operator, left, right) : null;
    }

    /** The result of an exact operator that leaves compiled code on overflow. */
    static Value checked(Path path, Operator exact, Value left, Value right, Exit exit) {
        if (isMultiplication(Ranges.wrapping(exact)) && left instanceof Constant && !(right instanceof Constant)) {
            return checked(path, exact, right, left, exit);
        } else if (isMultiplication(Ranges.wrapping(exact)) && right instanceof Constant factor) {
            // Host compilers leave a checked multiplication as it is, whatever the factor.
            boolean isInt = left.kind() == Kind.INT;
            if (factor.bits == 2) {
                return checked(path, isInt ? Operator.IADD_EXACT : Operator.LADD_EXACT, left, left, exit);
            } else if (factor.bits == -1) {
                Value zero = Constant.initial(left.kind());
                return checked(path, isInt ? Operator.ISUB_EXACT : Operator.LSUB_EXACT, zero, left, exit);
            }
        }
        Value[] inputs = {left, right};
        Value existing = path.evaluation.facts.result(exact, inputs, path.scope);
        if (existing != null) {
            return path.known(existing);
        }
        Stamp stamp = resultStamp(path, exact, left, right);
        Value result = path.check(new Operation.ExactArithmetic(exact, exit), stamp, inputs);
        path.evaluation.facts.remember(exact, inputs, result, path.scope);
        return result;
    }

    /** Whether this is {@code a / b * b}, which is no further from zero than {@code a} unless the division overflowed. */
    private static boolean undoesDivision(Path path, Value quotient, Value factor) {
        Value[] division = division(quotient);
        return division != null
                && division[1].equals(factor)
                && (path.stamp(factor).min() >= 0
                        || path.stamp(division[0]).min()
                                > Stamp.any(factor.kind()).min());
    }

    /** For {@code a - a / b * b}, the operands of the division. Languages with no remainder operator write this. */
    private static Value @Nullable [] remainderIdiom(Operator operator, Value left, Value right) {
        if (operator != Operator.ISUB && operator != Operator.LSUB) {
            return null;
        }
        Value[] product = right.operandsOf(operator == Operator.ISUB ? Operator.IMUL : Operator.LMUL);
        for (int i = 0; product != null && i < 2; i++) {
            Value[] division = division(product[i]);
            if (division != null && division[0].equals(left) && division[1].equals(product[1 - i])) {
                return division;
            }
        }
        return null;
    }

    /** The dividend and divisor of a quotient, also of one that became a shift, as its stamp shows. */
    private static Value @Nullable [] division(Value quotient) {
        boolean isInt = quotient.kind() == Kind.INT;
        Value[] shift = quotient.operandsOf(isInt ? Operator.ISHR : Operator.LSHR);
        if (shift != null
                && quotient.stamp().min() >= 0
                && shift[1] instanceof Constant count
                && count.bits > 0
                && count.bits < (isInt ? Integer.SIZE : Long.SIZE) - 1) {
            return new Value[] {shift[0], Constant.primitive(quotient.kind(), 1L << count.bits)};
        }
        return quotient.operandsOf(isInt ? Operator.IDIV : Operator.LDIV);
    }

    private static Stamp resultStamp(Path path, Operator operator, Value left, Value right) {
        Stamp a = path.stamp(left);
        Stamp stamp = Ranges.of(operator, a, path.stamp(right));
        boolean isSquare = left == right
                && isMultiplication(Ranges.wrapping(operator))
                && (operator.isExact() || !Ranges.canOverflow(operator, a, a));
        return isSquare ? Stamp.range(stamp.kind(), Math.max(stamp.min(), 0), stamp.max()) : stamp;
    }

    /**
     * For {@code a / b * b == a} and {@code a % b == 0} with a power of two, the low bits of {@code a}. They are zero
     * just where the two sides are equal, and are known long before the quotient is.
     */
    static @Nullable Value bitsOfDivisibilityTest(Path path, Value left, Value right) {
        boolean isInt = left.kind() == Kind.INT;
        Value[] division = right.equals(Constant.initial(left.kind()))
                ? left.operandsOf(isInt ? Operator.IREM : Operator.LREM)
                : remainderIdiom(isInt ? Operator.ISUB : Operator.LSUB, right, left);
        if (division == null || !(division[1] instanceof Constant divisor) || !isPowerOfTwo(divisor)) {
            return null;
        }
        Value mask = Constant.primitive(left.kind(), divisor.bits - 1);
        return binary(path, isInt ? Operator.IAND : Operator.LAND, path.known(division[0]), mask);
    }

    private static Value emit(Path path, Operator operator, Stamp stamp, Value... inputs) {
        if (stamp.kind().isInteger() && stamp.min() == stamp.max()) {
            return Constant.primitive(stamp.kind(), stamp.min());
        }
        return path.pure(operator, new Operation.Arithmetic(operator), stamp, inputs);
    }

    private static boolean isPowerOfTwo(Constant constant) {
        return constant.bits > 0 && Long.bitCount(constant.bits) == 1;
    }

    private static Constant shiftFor(Constant powerOfTwo) {
        return Constant.of(Long.numberOfTrailingZeros(powerOfTwo.bits));
    }

    private static boolean isMultiplication(Operator operator) {
        return operator == Operator.IMUL || operator == Operator.LMUL;
    }

    private static boolean commutes(Operator operator) {
        return switch (operator) {
            case IADD, LADD, IMUL, LMUL, IAND, LAND, IOR, LOR, IXOR, LXOR -> true;
            default -> false;
        };
    }

    private static boolean isIdentity(Operator operator, long right) {
        return switch (operator) {
            case IADD, LADD, ISUB, LSUB, IOR, LOR, IXOR, LXOR, ISHL, LSHL, ISHR, LSHR, IUSHR, LUSHR -> right == 0;
            case IMUL, LMUL, IDIV, LDIV -> right == 1;
            case IAND, LAND -> right == -1;
            default -> false;
        };
    }
}
