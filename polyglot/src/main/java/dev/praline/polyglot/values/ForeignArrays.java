package dev.praline.polyglot.values;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.internal.host.JavaArrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The messages of {@link ForeignExports} that read an array. Truffle answers the first read, and so applies its policy.
 * If that was of a Java array of primitives, compiled code makes the later ones itself.
 */
abstract class ForeignArrays extends ForeignObjects {
    /** The first class of such an array at this site. */
    @CompilationFinal
    private @Nullable Class<?> arrayClass;

    ForeignArrays(Class<?> receiverClass, boolean cached) {
        super(receiverClass, cached);
    }

    @Override
    public final boolean hasArrayElements(Object receiver) {
        return readableArray(receiver) != null || askHasArrayElements(receiver);
    }

    @Override
    public final Object readArrayElement(Object receiver, long index) {
        Class<?> type = arrayClass;
        Object array = readableArray(receiver);
        if (type != null
                && array != null
                && array.getClass() == type
                && index >= 0
                && index < JavaArrays.length(array, type)) {
            return Objects.requireNonNull(JavaArrays.get(array, type, (int) index));
        }
        return askReadArrayElement(receiver, index);
    }

    private static @Nullable Object readableArray(Object receiver) {
        return receiver instanceof ForeignValue value ? value.readableArray : null;
    }

    @Boundary
    private boolean askHasArrayElements(Object receiver) {
        return send(receiver, (border, library, target) -> library.hasArrayElements(target));
    }

    @Boundary
    private Object askReadArrayElement(Object receiver, long index) {
        Object element = fetch(receiver, (border, library, target) -> library.readArrayElement(target, index));
        if (isAdoptable() && receiver instanceof ForeignValue value) {
            Object array = value.border().primitiveArrayOf(value.target());
            value.readableArray = array;
            if (array != null && arrayClass == null) {
                arrayClass = array.getClass();
                reportChange("a Java array");
            }
        }
        return element;
    }
}
