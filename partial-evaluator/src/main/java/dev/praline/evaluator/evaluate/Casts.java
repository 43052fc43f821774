package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Stamp;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.jvm.Operator;
import dev.praline.evaluator.jvm.Relation;

/** Evaluates casts. */
final class Casts {
    private Casts() {}

    /** Returns whether the path goes on. */
    static boolean check(Path path, Value reference, Class<?> type, int index) {
        Value value = path.known(reference);
        Stamp stamp = path.stamp(value);
        if (value.equals(Constant.NULL) || type.isAssignableFrom(stamp.type())) {
            return true;
        }
        String failure = "a cast to " + type.getName();
        Value isInstance = Conditions.instanceOf(path, value, type, false);
        if (stamp.nonNull()) {
            return path.implicitCheck(isInstance, failure, index);
        }
        // Whether a cast sees null depends on the Java code far more than on the node.
        Place place = path.place(index).forAllNodes();
        if (path.evaluation.speculations.allows(Speculations.Guess.CAST_OF_NON_NULL, place)) {
            return path.guard(isInstance, true, Departure.failing(Speculations.Guess.CAST_OF_NON_NULL, place));
        }
        Value isNull = Conditions.compare(path, Relation.EQ, value, Constant.NULL);
        if (!path.implicitCheck(Arithmetic.binary(path, Operator.IOR, isNull, isInstance), failure, index)) {
            return false;
        }
        Conditions.learnType(path, value, Stamp.declared(type));
        return true;
    }
}
