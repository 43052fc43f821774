package dev.praline.sl.nodes.operators;

import dev.praline.dsl.Fallback;
import dev.praline.dsl.Specialization;
import dev.praline.sl.runtime.Numbers;
import dev.praline.sl.runtime.SlException;

/** {@code <}, {@code <=}, {@code >} or {@code >=}, on numbers. */
public abstract class CompareNode extends BinaryNode {
    /** An order between two numbers. */
    public enum Relation {
        LESS,
        LESS_OR_EQUAL,
        GREATER,
        GREATER_OR_EQUAL
    }

    private final Relation relation;

    CompareNode(Relation relation) {
        this.relation = relation;
    }

    /** The relation is a constant in compiled code, so one comparison remains. */
    @Specialization
    boolean compareSmall(long left, long right) {
        if (relation == Relation.LESS) {
            return left < right;
        } else if (relation == Relation.LESS_OR_EQUAL) {
            return left <= right;
        } else if (relation == Relation.GREATER) {
            return left > right;
        }
        return left >= right;
    }

    @Specialization(guards = "areBig(left, right)")
    boolean compareBig(Object left, Object right) {
        return compareSmall(Numbers.compare(left, right), 0);
    }

    /** The language defines {@code >} as "not {@code <=}" and {@code >=} as "not {@code <}", and its errors say so. */
    @Fallback
    boolean typeError(Object left, Object right) {
        boolean strict = relation == Relation.LESS || relation == Relation.GREATER_OR_EQUAL;
        throw SlException.typeError(this, strict ? "<" : "<=", left, right);
    }
}
