package dev.praline.evaluator.graph;

import dev.praline.evaluator.jvm.MethodCode;
import dev.praline.evaluator.jvm.Operator;
import dev.praline.evaluator.jvm.Relation;
import java.lang.reflect.Field;

/** What an instruction does. Each case lists its inputs. Conditions are ints that are 0 or 1. */
public sealed interface Operation {
    /** An operation that the program could notice, so that it is neither removed nor repeated. */
    sealed interface Effect extends Operation {}

    /** An operation that runs other code, and may throw. See {@link Terminator.Catch}. */
    sealed interface Call extends Effect {}

    /** An operation that may deoptimize to its instruction's state. */
    sealed interface Check extends Operation {}

    /** One or two operands. Never an exact operator. */
    record Arithmetic(Operator operator) implements Operation {}

    /** Two operands. Takes the exit on overflow. */
    record ExactArithmetic(Operator operator, Exit exit) implements Check {}

    /** A condition on two ints, longs or references. Floats go through a comparing operator first. */
    record Compare(Relation relation) implements Operation {}

    /** A condition on a reference, false for null. */
    record InstanceOf(Class<?> type, boolean exact) implements Operation {}

    /** A condition on an array of references and a value: whether the array can hold it, as any can hold null. */
    record FitsArray() implements Operation {}

    /** An object. */
    record GetClass() implements Operation {}

    /** A value of the primitive type. */
    record Box(Class<?> type) implements Operation {}

    /** A box of the primitive type. */
    record Unbox(Class<?> type) implements Operation {}

    /** The arguments of the layout's constructor. The class is initialized. */
    record NewObject(Layout layout) implements Operation {}

    /** The length. The type is the array's. */
    record NewArray(Class<?> type) implements Operation {}

    /** An array. */
    record ArrayLength() implements Operation {}

    /** The object, unless the field is static, in which case its class is initialized. */
    record LoadField(Field field) implements Operation {}

    /** The object, unless the field is static, and the value. The field is never final. */
    record StoreField(Field field) implements Effect {}

    /** The array and the index. The element type is a primitive type or {@code Object}. */
    record LoadElement(Class<?> elementType) implements Operation {}

    /** The array, the index and the value. The element type is a primitive type or {@code Object}. */
    record StoreElement(Class<?> elementType) implements Effect {}

    /**
     * The receiver, if any, and the arguments: the call that an instruction of a method makes, as that instruction
     * would make it. {@code code.linked(index)} is the callee, and {@code code.handle(index)} is a way to call it.
     *
     * <p>A constructor call has no receiver: it allocates the object and gives it as its value. In its state during the
     * call, that object has escaped as the instruction itself.
     */
    record Invoke(MethodCode code, int index) implements Call {}

    /**
     * The port's parameters. The state during the call is at an instruction that calls another method, with the same
     * kind of result.
     */
    record CallUnit(Port port) implements Call {}

    /** No inputs. The first instruction of a {@link Terminator.Catch}'s handler, which gives the exception. */
    record CaughtException() implements Effect {}

    /** A condition. Takes the exit unless it has the expected value. */
    record Guard(boolean expected, Exit exit) implements Check {}

    /** No inputs. Deoptimizes if the unit has been invalidated. */
    record CheckValid() implements Check {}
}
