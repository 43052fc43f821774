package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Stamp;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Variable;
import dev.praline.evaluator.graph.Virtual;
import dev.praline.evaluator.jvm.Kind;
import dev.praline.evaluator.jvm.Operator;
import dev.praline.evaluator.jvm.Relation;
import org.jspecify.annotations.Nullable;

/** Makes conditions, deciding those that stamps decide, and learns from those that a path has passed. */
final class Conditions {
    private record TypeTest(Class<?> type, boolean exact) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof TypeTest test && type == test.type && exact == test.exact;
        }

        @Override
        public int hashCode() {
            return type.hashCode();
        }
    }

    private Conditions() {}

    static Value compare(Path path, Relation relation, Value first, Value second) {
        Value left = path.known(first);
        Value right = path.known(second);
        if (left instanceof Constant a) {
            return right instanceof Constant b
                    ? Constant.of(holds(relation, a, b))
                    : compare(path, relation.mirrored(), right, left);
        }
        return left.kind() == Kind.REFERENCE
                ? compareReferences(path, relation, left, right)
                : compareIntegers(path, relation, left, right);
    }

    static boolean holds(Relation relation, Constant left, Constant right) {
        return left.object == right.object ? relation.holds(left.bits, right.bits) : relation == Relation.NE;
    }

    private static Value compareIntegers(Path path, Relation relation, Value left, Value right) {
        if (left.equals(right)) {
            return Constant.of(relation.holds(0, 0));
        }
        if (Ranges.alwaysHolds(relation, path.stamp(left), path.stamp(right))) {
            return Constant.ONE;
        } else if (Ranges.alwaysHolds(relation.negated(), path.stamp(left), path.stamp(right))) {
            return Constant.ZERO;
        }
        if (relation == Relation.EQ || relation == Relation.NE) {
            Value bits = Arithmetic.bitsOfDivisibilityTest(path, left, right);
            if (bits != null) {
                return compare(path, relation, bits, Constant.initial(bits.kind()));
            }
        }
        Value asLongs = comparedAsLongs(path, relation, left, right);
        if (asLongs instanceof Constant) {
            return asLongs;
        }
        if (right instanceof Constant constant) {
            Value[] compared = left.operandsOf(Operator.LCMP);
            Value[] widened = left.operandsOf(Operator.I2L);
            if (compared != null && constant.bits == 0) {
                return compare(path, relation, compared[0], compared[1]);
            } else if (widened != null && constant.bits == (int) constant.bits) {
                return compare(path, relation, widened[0], Constant.of((int) constant.bits));
            } else if (Stamp.BOOLEAN.equals(left.stamp())) {
                // Undecided, so the relation holds for just one of the two values.
                if (relation.holds(1, constant.bits)) {
                    return left;
                } else if (left instanceof Instruction test && test.operation instanceof Operation.Compare inner) {
                    return compare(path, inner.relation().negated(), test.inputs[0], test.inputs[1]);
                }
                return emit(path, Relation.EQ, left, Constant.ZERO);
            }
        }
        return emit(path, relation, left, right);
    }

    /** A language with 64-bit indices checks one against a length, and the JVM then checks it again as an int. */
    private static @Nullable Value comparedAsLongs(Path path, Relation relation, Value left, Value right) {
        Value[] narrowed = left.operandsOf(Operator.L2I);
        if (narrowed == null || !Stamp.range(Kind.LONG, 0, Integer.MAX_VALUE).includes(path.stamp(narrowed[0]))) {
            return null;
        }
        return earlier(path, relation, narrowed[0], Arithmetic.unary(path, Operator.I2L, right));
    }

    /** The same comparison, or the outcome of its opposite, if one dominates this point. */
    private static @Nullable Value earlier(Path path, Relation relation, Value... inputs) {
        Value opposite = path.evaluation.facts.result(relation.negated(), inputs, path.scope);
        if (opposite != null && path.known(opposite) instanceof Constant decided) {
            return Constant.of(decided.bits == 0);
        }
        Value same = path.evaluation.facts.result(relation, inputs, path.scope);
        return same == null ? null : path.known(same);
    }

    private static Value compareReferences(Path path, Relation relation, Value left, Value right) {
        if (left.equals(right)) {
            return Constant.of(relation == Relation.EQ);
        } else if (areDistinct(path, left, right)) {
            return Constant.of(relation == Relation.NE);
        }
        if (right instanceof Constant constant
                && constant.object instanceof Class<?> type
                && left instanceof Instruction load
                && load.operation instanceof Operation.GetClass) {
            return compare(path, relation, instanceOf(path, load.inputs[0], type, true), Constant.ONE);
        }
        return emit(path, relation, path.real(left), path.real(right));
    }

    private static boolean areDistinct(Path path, Value left, Value right) {
        if (left instanceof Virtual || right instanceof Virtual) {
            return true;
        }
        Stamp a = path.stamp(left);
        Stamp b = path.stamp(right);
        if (right.equals(Constant.NULL)) {
            return a.nonNull();
        }
        return (a.nonNull() || b.nonNull()) && (a.excludes(b.type()) || b.excludes(a.type()));
    }

    private static Value emit(Path path, Relation relation, Value left, Value right) {
        Value known = earlier(path, relation, left, right);
        return known != null ? known : path.pure(relation, new Operation.Compare(relation), Stamp.BOOLEAN, left, right);
    }

    static Value instanceOf(Path path, Value reference, Class<?> type, boolean exactly) {
        Value value = path.known(reference);
        Stamp stamp = path.stamp(value);
        Stamp wanted = Stamp.reference(type, exactly, false);
        if (value.equals(Constant.NULL)
                || stamp.excludes(type)
                || (exactly
                        && !stamp.type().isAssignableFrom(type)
                        && !stamp.type().isInterface())) {
            return Constant.ZERO;
        } else if (wanted.includes(stamp)) {
            return compare(path, Relation.NE, value, Constant.NULL);
        } else if (stamp.exact()) {
            return Constant.ZERO;
        }
        boolean exact = exactly && !Stamp.declared(type).exact();
        return path.pure(new TypeTest(type, exact), new Operation.InstanceOf(type, exact), Stamp.BOOLEAN, value);
    }

    /** The condition that this one is the negation of, if it is nothing else. */
    static @Nullable Value negatedOperand(Value condition) {
        return condition instanceof Instruction test
                        && test.operation instanceof Operation.Compare compare
                        && compare.relation() == Relation.EQ
                        && test.inputs[1].equals(Constant.ZERO)
                        && Stamp.BOOLEAN.equals(test.inputs[0].stamp())
                ? test.inputs[0]
                : null;
    }

    /** Learns what follows from the condition's having this value from here on. */
    static void assume(Path path, Value condition, boolean holds) {
        learnConstant(path, condition, Constant.of(holds));
        if (!(condition instanceof Instruction test)) {
            return;
        }
        if (test.operation instanceof Operation.InstanceOf type && holds) {
            learnType(path, test.inputs[0], Stamp.reference(type.type(), type.exact(), true));
        } else if (test.operation instanceof Operation.Compare compare) {
            Value negated = negatedOperand(test);
            Relation relation = holds ? compare.relation() : compare.relation().negated();
            if (negated != null) {
                assume(path, negated, !holds);
            } else if (test.inputs[0].kind() == Kind.REFERENCE) {
                assumeOfReferences(path, relation, test.inputs[0], test.inputs[1]);
            } else {
                Stamp left = path.stamp(test.inputs[0]);
                Stamp right = path.stamp(test.inputs[1]);
                learnRange(path, test.inputs[0], Ranges.given(relation, left, right));
                learnRange(path, test.inputs[1], Ranges.given(relation.mirrored(), right, left));
            }
        }
    }

    private static void assumeOfReferences(Path path, Relation relation, Value left, Value right) {
        if (relation == Relation.EQ && right instanceof Constant constant) {
            learnConstant(path, left, constant);
        } else if (relation == Relation.NE && right.equals(Constant.NULL)) {
            learnType(path, left, Stamp.OBJECT.withoutNull());
        }
    }

    static void learnType(Path path, Value value, Stamp learned) {
        Stamp old = path.stamp(value);
        boolean better = !old.exact()
                && (learned.exact()
                        || old.type().isAssignableFrom(learned.type())
                        || (old.type().isInterface() && !learned.type().isAssignableFrom(old.type())));
        Stamp best = better ? learned : old;
        learn(path, value, Stamp.reference(best.type(), best.exact(), old.nonNull() || learned.nonNull()), null);
    }

    private static void learnRange(Path path, Value value, Stamp range) {
        if (range.min() == range.max()) {
            learnConstant(path, value, Constant.primitive(range.kind(), range.min()));
        } else if (range.min() < range.max()) {
            learn(path, value, range, null);
        }
    }

    static void learnConstant(Path path, Value value, Constant constant) {
        // A constant that contradicts what is known means that the path is dead, and would not fit the code on it.
        if (constant.equals(Constant.NULL) || path.stamp(value).includes(constant.stamp())) {
            learn(path, value, constant.stamp(), constant);
        }
    }

    private static void learn(Path path, Value value, Stamp stamp, @Nullable Constant constant) {
        if (path.known(value) instanceof Variable variable) {
            path.evaluation.facts.learn(variable, new Facts.Fact(stamp, constant), path.scope);
        }
    }
}
