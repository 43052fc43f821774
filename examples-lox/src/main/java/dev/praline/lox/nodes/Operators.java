package dev.praline.lox.nodes;

import dev.praline.dsl.Cached;
import dev.praline.dsl.Fallback;
import dev.praline.dsl.ImportStatic;
import dev.praline.dsl.NodeChild;
import dev.praline.dsl.Specialization;
import dev.praline.lox.runtime.Foreign;
import dev.praline.lox.runtime.LoxError;
import dev.praline.lox.runtime.Values;
import dev.praline.nodes.standard.ExpressionNode;
import dev.praline.strings.GuestString;

/** The operators that evaluate all their operands, left first. */
public final class Operators {
    private Operators() {}

    @NodeChild(value = "left", type = ExpressionNode.class)
    @NodeChild(value = "right", type = ExpressionNode.class)
    public abstract static class Binary extends ExpressionNode {
        Binary() {}

        final LoxError notNumbers() {
            return LoxError.at(this, "Operands must be numbers.");
        }
    }

    public abstract static class Add extends Binary {
        Add() {}

        @Specialization
        static double add(double left, double right) {
            return left + right;
        }

        @Specialization
        static GuestString concat(GuestString left, GuestString right) {
            return left.concat(right);
        }

        @Fallback
        Object typeError(Object left, Object right) {
            throw LoxError.at(this, "Operands must be two numbers or two strings.");
        }
    }

    /** {@code -}, {@code *} or {@code /}. */
    public abstract static class Arithmetic extends Binary {
        private final char operator;

        Arithmetic(char operator) {
            this.operator = operator;
        }

        @Specialization
        double compute(double left, double right) {
            return switch (operator) {
                case '-' -> left - right;
                case '*' -> left * right;
                default -> left / right;
            };
        }

        @Fallback
        Object typeError(Object left, Object right) {
            throw notNumbers();
        }
    }

    public abstract static class Compare extends Binary {
        private final boolean less;
        private final boolean orEqual;

        Compare(boolean less, boolean orEqual) {
            this.less = less;
            this.orEqual = orEqual;
        }

        @Specialization
        boolean compare(double left, double right) {
            if (less) {
                return orEqual ? left <= right : left < right;
            }
            return orEqual ? left >= right : left > right;
        }

        @Fallback
        Object typeError(Object left, Object right) {
            throw notNumbers();
        }
    }

    @ImportStatic(Values.class)
    public abstract static class Equal extends Binary {
        Equal() {}

        @Specialization
        static boolean numbers(double left, double right) {
            return left == right;
        }

        @Specialization(guards = {"isForeign(right)", "isForeign(left)"})
        static boolean foreign(Object left, Object right, @Cached Foreign foreign) {
            return foreign.areEqual(left, right);
        }

        @Specialization(replaces = "numbers", guards = "!isForeign(right) || !isForeign(left)")
        static boolean any(Object left, Object right) {
            return Values.areEqual(left, right);
        }
    }

    @NodeChild(value = "operand", type = ExpressionNode.class)
    public abstract static class Negate extends ExpressionNode {
        Negate() {}

        @Specialization
        static double negate(double operand) {
            return -operand;
        }

        @Fallback
        Object typeError(Object operand) {
            throw LoxError.at(this, "Operand must be a number.");
        }
    }
}
