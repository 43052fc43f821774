package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Contents;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Stamp;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Virtual;
import dev.praline.evaluator.jvm.Kind;
import dev.praline.evaluator.jvm.Relation;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Evaluates the instructions on arrays. Those that return a boolean tell whether the path goes on. */
final class ArrayAccess {
    /** Longer arrays are allocated, as every write copies the contents. */
    static final int MAX_VIRTUAL_LENGTH = 2048;

    /** In the order of the load and store instructions. */
    private static final List<Class<?>> ELEMENT_TYPES = List.of(
            int.class, long.class, float.class, double.class, Object.class, byte.class, char.class, short.class);

    private ArrayAccess() {}

    static Class<?> erased(Class<?> elementType) {
        return elementType.isPrimitive() ? elementType : Object.class;
    }

    static boolean create(Path path, Class<?> type, int index) {
        Value length = path.pop();
        if (!path.implicitCheck(Conditions.compare(path, Relation.GE, length, Constant.ZERO), "negative size", index)) {
            return false;
        }
        path.frame.push(
                length instanceof Constant constant && constant.bits <= MAX_VIRTUAL_LENGTH
                        ? createVirtual(path, type, (int) constant.bits)
                        : allocate(path, type, length));
        return true;
    }

    static Virtual createVirtual(Path path, Class<?> type, int length) {
        Value[] elements = new Value[length];
        Arrays.fill(elements, Constant.initial(Kind.of(type.getComponentType())));
        return path.allocate(type, new Contents.Elements(elements));
    }

    static Value allocate(Path path, Class<?> type, Value length) {
        Value array = path.append(new Operation.NewArray(type), Stamp.exactly(type), length);
        path.evaluation.facts.remember(Operation.ArrayLength.class, new Value[] {array}, length, path.scope);
        return array;
    }

    /** For an array that is not null. */
    static Value length(Path path, Value array) {
        if (array instanceof Virtual object) {
            return Constant.of(path.heap.get(object).values().length);
        } else if (array instanceof Constant constant) {
            return Constant.of(Array.getLength(constant.object));
        }
        return path.pure(Operation.ArrayLength.class, new Operation.ArrayLength(), Stamp.LENGTH, array);
    }

    static boolean load(Path path, int opcode, int index) {
        Value position = path.pop();
        Value array = path.pop();
        Class<?> type = checkAccess(path, array, position, opcode - Opcodes.IALOAD, index);
        if (type == null) {
            return false;
        }
        path.frame.push(element(path, array, path.known(position), type));
        return true;
    }

    /** For a position that is in bounds. */
    static Value element(Path path, Value array, Value position, Class<?> type) {
        if (position instanceof Constant constant) {
            if (array instanceof Virtual object) {
                return path.heap.get(object).values()[(int) constant.bits];
            } else if (array instanceof Constant stable && stable.stableDimensions > 0) {
                return path.evaluation.constants.element(stable, (int) constant.bits);
            }
        }
        Value real = path.real(array);
        Value value = path.loads.find(erased(type), real, position);
        if (value == null) {
            value = path.append(new Operation.LoadElement(erased(type)), Stamp.declared(type), real, position);
            path.loads = path.loads.afterLoad(erased(type), real, position, value);
        }
        return value;
    }

    static boolean store(Path path, int opcode, int index) {
        Value value = path.pop();
        Value position = path.pop();
        Value array = path.pop();
        Class<?> type = checkAccess(path, array, position, opcode - Opcodes.IASTORE, index);
        if (type == null || (!type.isPrimitive() && !checkFits(path, array, value, type, index))) {
            return false;
        }
        path.evaluation.wroteArguments |= array == path.evaluation.argumentArray;
        if (path.known(array) instanceof Virtual object && path.known(position) instanceof Constant constant) {
            path.heap.set(object, (int) constant.bits, value);
            return true;
        } else if (array instanceof Constant stable && stable.stableDimensions > 0) {
            path.deoptimize(Departure.invalidating("a write to a constant array", path.place(index)));
            return false;
        }
        Value real = path.real(array);
        Value stored = path.real(value);
        Instruction store = path.append(new Operation.StoreElement(erased(type)), Stamp.VOID, real, position, stored);
        path.loads = path.loads.afterStore(erased(type), real, position, stored);
        store.state = path.resumeBefore(index + 1);
        return true;
    }

    /** Checks the array and the position. Returns the best known type of the elements, or null if the path ended. */
    private static @Nullable Class<?> checkAccess(Path path, Value array, Value position, int variant, int index) {
        if (!path.checkNotNull(array, index)) {
            return null;
        }
        Class<?> known = path.stamp(array).type().getComponentType();
        Class<?> type = ELEMENT_TYPES.get(variant);
        if (known == null && type == byte.class) {
            // The instruction is the same for booleans.
            path.deoptimize(Departure.keepingCode("an array of unknown type", path.place(index)));
            return null;
        }
        if (array instanceof Virtual object
                && position instanceof Constant constant
                && constant.bits >= 0
                && constant.bits < path.heap.get(object).values().length) {
            return known;
        }
        String failure = "index out of bounds";
        boolean inBounds =
                path.implicitCheck(Conditions.compare(path, Relation.GE, position, Constant.ZERO), failure, index)
                        && path.implicitCheck(
                                Conditions.compare(path, Relation.LT, position, length(path, array)), failure, index);
        return !inBounds ? null : known == null ? type : known;
    }

    private static boolean checkFits(Path path, Value array, Value value, Class<?> type, int index) {
        if (value.equals(Constant.NULL)
                || (path.stamp(array).exact()
                        && type.isAssignableFrom(path.stamp(value).type()))) {
            return true;
        }
        Value fits = path.pure(
                Operation.FitsArray.class,
                new Operation.FitsArray(),
                Stamp.BOOLEAN,
                path.real(array),
                path.real(value));
        return path.implicitCheck(fits, "an element of the wrong class", index);
    }
}
