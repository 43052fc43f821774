package dev.praline.evaluator.explain;

import dev.praline.evaluator.evaluate.Refusal;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.jvm.Members;
import dev.praline.internal.runtime.Target;
import dev.praline.internal.storage.Dictionary;
import dev.praline.internal.storage.Elements;
import dev.praline.internal.storage.Lookup;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;

/** Why Java calls stay calls. */
final class Calls {
    static final Advice DYNAMIC = new Advice(
            "string concatenation, record methods and pattern switches are left to the JVM",
            "On a rare path, move it into a @Boundary method or put it after transferToInterpreter().");

    private Calls() {}

    static Advice of(Refusal refusal) {
        return switch (refusal) {
            case UNKNOWN_RECEIVER -> throw new IllegalArgumentException("The advice depends on the receiver");
            case BOUNDARY ->
                new Advice(
                        "the method is a @Boundary",
                        "None if it is rare or does much work. Otherwise give its common case a specialization.");
            case PLATFORM ->
                new Advice(
                        "methods of the JDK are left to the JVM's own compiler",
                        "Usually none. If its result is always the same here, keep that in a @Cached parameter.");
            case UNREADABLE ->
                new Advice(
                        "the method is native, or its class file cannot be read",
                        "If it is in a named module, open its package to dev.praline and dev.praline.evaluator.");
            case LOCKS ->
                new Advice(
                        "the method locks", "Keep only the rare case synchronized, in a @Boundary method of its own.");
            case UNSUPPORTED ->
                new Advice(
                        "the method creates a multidimensional array, or calls something that looks at its caller",
                        "Move that part into a @Boundary method of its own.");
            case RECURSIVE ->
                new Advice(
                        "the method calls itself with the same constants, so inlining would not end",
                        "Write it as a loop, or make it a @Boundary that takes no frame.");
            case BLIND ->
                new Advice(
                        "the method is large, and gets no constant that would make it smaller",
                        "Usually none. Otherwise split off its common case.");
            case OVER_BUDGET ->
                new Advice(
                        "the function has used up the evaluator's budget",
                        "Put @Boundary on large methods that rarely run, and check what @ExplodeLoop unrolls.");
        };
    }

    /** For a boundary in Praline itself, which the implementer cannot specialize. */
    static Advice ofFrameworkBoundary(Class<?> holder) {
        if (holder == Lookup.class) {
            return new Advice(
                    "the site has met more shapes or keys than it can cache",
                    "None if the keys come from data. Otherwise pass one key object, and build the empty shape once.");
        } else if (holder == Dictionary.class) {
            return new Advice(
                    "the object is a dictionary, as it got computed keys or very many, or lost one",
                    "None if the program uses it as a map.");
        } else if (holder == Elements.class) {
            return new Advice(
                    "the site has met elements that are missing, sparse, or in an array that had to change",
                    "Usually none: the elements of a dense array do not come here.");
        }
        return new Advice("Praline does this work out of line", "Usually none.");
    }

    static boolean entersGuestFunction(Method method) {
        return method.getDeclaringClass() == Target.class && method.getName().equals("enter");
    }

    static Advice ofUnknown(Method method, Value receiver) {
        if (entersGuestFunction(method)) {
            return new Advice(
                    "the call target is not a constant",
                    "Unless the site calls many functions, cache the target and call it through a DirectCallNode.");
        }
        return Variables.whyNotConstant(receiver);
    }

    static Advice ofConstructor(Constructor<?> constructor) {
        Class<?> type = constructor.getDeclaringClass();
        if (Throwable.class.isAssignableFrom(type)) {
            return new Advice(
                    "the exception has a message or a stack trace",
                    "For control flow, extend ControlFlowException. Create an error in a @Boundary method.");
        } else if (Members.isPlatform(type)) {
            return new Advice(
                    "objects of the JDK's classes are always allocated",
                    "For a temporary, use an array of constant length or a class of your own.");
        }
        return new Advice(
                "its constructor does more than store its arguments",
                "Do the rest in a static factory method, and pass the results to the constructor.");
    }
}
