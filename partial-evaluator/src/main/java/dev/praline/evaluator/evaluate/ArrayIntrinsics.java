package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Contents;
import dev.praline.evaluator.graph.Stamp;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Virtual;
import java.util.Arrays;

/**
 * Copying and filling, where the target is virtual and nothing can go wrong. Any other case stays a call. Each returns
 * whether it settled the call.
 */
final class ArrayIntrinsics {
    /** The elements that are worth reading one by one from an array that is not virtual. */
    private static final int MAX_LOADS = 16;

    private ArrayIntrinsics() {}

    static boolean intrinsify(Invocation call) {
        int count = call.arguments.length;
        return switch (call.method().getName()) {
            case "clone" -> copy(call, 0, lengthOf(call.path, call.argument(0)));
            case "copyOf" -> count == 2 && copy(call, 0, constantInt(call, 1));
            case "copyOfRange" -> {
                int from = constantInt(call, 1);
                int to = constantInt(call, 2);
                yield count == 3 && from >= 0 && to >= from && copy(call, from, to - from);
            }
            case "arraycopy" -> arraycopy(call);
            case "fill" -> count == 2 && fill(call);
            default -> false;
        };
    }

    /** The argument's value if it is a constant, and otherwise -1. */
    private static int constantInt(Invocation call, int position) {
        return call.argument(position) instanceof Constant constant ? (int) constant.bits : -1;
    }

    /** The length of an array whose class and length are known, and otherwise -1. */
    private static int lengthOf(Path path, Value array) {
        Stamp stamp = path.stamp(array);
        boolean known = stamp.type().isArray() && stamp.exact() && stamp.nonNull();
        return known && ArrayAccess.length(path, array) instanceof Constant length ? (int) length.bits : -1;
    }

    private static boolean copy(Invocation call, int from, int length) {
        Path path = call.path;
        Value source = call.argument(0);
        int available = lengthOf(path, source);
        if (length < 0 || length > ArrayAccess.MAX_VIRTUAL_LENGTH || available < from) {
            return false;
        }
        Virtual copy = ArrayAccess.createVirtual(path, path.stamp(source).type(), length);
        return transfer(path, source, from, copy, 0, Math.min(length, available - from)) && call.returns(copy);
    }

    private static boolean arraycopy(Invocation call) {
        Path path = call.path;
        Value source = call.argument(0);
        int from = constantInt(call, 1);
        int to = constantInt(call, 3);
        int count = constantInt(call, 4);
        return call.argument(2) instanceof Virtual target
                && target != path.evaluation.argumentArray
                && (from | to | count) >= 0
                && target.stamp().type().isAssignableFrom(path.stamp(source).type())
                && (long) from + count <= lengthOf(path, source)
                && (long) to + count <= lengthOf(path, target)
                && transfer(path, source, from, target, to, count)
                && call.returns(null);
    }

    private static boolean transfer(Path path, Value source, int from, Virtual target, int to, int count) {
        if (!(source instanceof Virtual) && count > MAX_LOADS) {
            return false;
        }
        Class<?> type = path.stamp(source).type().getComponentType();
        Value[] elements = path.heap.get(target).values().clone();
        for (int i = 0; i < count; i++) {
            elements[to + i] = ArrayAccess.element(path, source, Constant.of(from + i), type);
        }
        path.heap.set(target, new Contents.Elements(elements));
        return true;
    }

    private static boolean fill(Invocation call) {
        Path path = call.path;
        Value value = call.argument(1);
        if (!(call.argument(0) instanceof Virtual array) || array == path.evaluation.argumentArray) {
            return false;
        }
        Class<?> type = array.stamp().type().getComponentType();
        if (!type.isPrimitive() && !type.isAssignableFrom(path.stamp(value).type())) {
            return false;
        }
        Value[] elements = new Value[path.heap.get(array).values().length];
        Arrays.fill(elements, value);
        path.heap.set(array, new Contents.Elements(elements));
        return call.returns(null);
    }
}
