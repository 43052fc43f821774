package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.jvm.MethodCode;
import java.lang.reflect.Field;
import java.lang.reflect.Method;

/** All that the evaluator knows of the framework whose interpreters it evaluates. One instance serves one unit. */
public interface Dialect {
    /** -1 unless the field is a constant whenever its holder is; otherwise how many levels of its elements are too. */
    int constantDimensions(Field field);

    /** Whether calls of the method must stay calls. */
    boolean isBoundary(MethodCode code);

    /** Hears that a call stays one because the method's code is out of reach. */
    void noteOpaque(Method method);

    boolean unrollsLoops(MethodCode code);

    /** Whether the object is a node, which gives the code that runs on its behalf a place in the guest program. */
    boolean isNode(Object object);

    /** Whether the method runs a guest function, its receiver. Guest recursion is then the dialect's to limit. */
    boolean runsGuestFunction(Method method);

    /** Evaluates the call in its own way and returns true, or returns false and leaves it untouched. */
    boolean intrinsify(Invocation call);
}
