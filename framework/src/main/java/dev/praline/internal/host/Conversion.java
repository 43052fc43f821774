package dev.praline.internal.host;

import dev.praline.embed.Value;
import dev.praline.interop.GuestObject;
import dev.praline.interop.InteropLibrary;
import dev.praline.interop.UnsupportedMessageException;
import dev.praline.interop.UnsupportedTypeException;
import dev.praline.strings.GuestString;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The ways from a guest value to a Java one. None loses anything. Among overloads, an earlier one is preferred. */
enum Conversion {
    /** A box or a Java object of just that class, or any guest string for a {@link String}. */
    EXACT,
    NULL,
    HOST_OBJECT,
    BOOLEAN,
    STRING,
    INT,
    LONG,
    BIG_INTEGER,
    DOUBLE,
    FLOAT,
    SHORT,
    BYTE,
    CHARACTER,
    /** Any number, for a supertype of the boxes. */
    NUMBER,
    VALUE,
    LIST,
    ARRAY,
    MAP,
    ITERABLE,
    ITERATOR,
    FUNCTION,
    INTERFACE,
    /** Anything else, as a {@link Value} for an {@code Object}. */
    OPAQUE;

    static List<Conversion> leadingTo(Class<?> raw, Class<?> boxed) {
        List<Conversion> found = new ArrayList<>();
        for (Conversion conversion : values()) {
            if (raw == Value.class ? conversion == VALUE : conversion.leadsTo(raw, boxed)) {
                found.add(conversion);
            }
        }
        return found;
    }

    private boolean leadsTo(Class<?> raw, Class<?> boxed) {
        return switch (this) {
            case EXACT -> true;
            case NULL, HOST_OBJECT -> !raw.isPrimitive();
            case BOOLEAN -> boxed.isAssignableFrom(Boolean.class);
            case STRING -> boxed.isAssignableFrom(String.class);
            case INT -> boxed == Integer.class;
            case LONG -> boxed == Long.class;
            case BIG_INTEGER -> boxed == BigInteger.class;
            case DOUBLE -> boxed == Double.class;
            case FLOAT -> boxed == Float.class;
            case SHORT -> boxed == Short.class;
            case BYTE -> boxed == Byte.class;
            case CHARACTER -> boxed == Character.class;
            case NUMBER -> raw.isAssignableFrom(Long.class) && raw.isAssignableFrom(BigInteger.class);
            case VALUE -> false;
            case LIST -> raw != Object.class && raw.isAssignableFrom(List.class);
            case ARRAY -> raw.isArray();
            case MAP -> raw == Map.class;
            case ITERABLE -> raw == Iterable.class;
            case ITERATOR -> raw == Iterator.class;
            case FUNCTION -> canImplement(raw) && JavaClass.of(raw).functionalMethod != null;
            case INTERFACE -> canImplement(raw);
            case OPAQUE -> raw == Object.class;
        };
    }

    /** An object with members is not taken for a container or a string, as hardly a method would then work. */
    private static boolean canImplement(Class<?> type) {
        return type.isInterface()
                && !type.isSealed()
                && !type.isAnnotation()
                && !type.isAssignableFrom(String.class)
                && type != Iterable.class
                && type != Iterator.class
                && !Collection.class.isAssignableFrom(type)
                && !Map.class.isAssignableFrom(type);
    }

    /** Has no side effects, so a call site can ask again to learn whether its choice still holds. */
    boolean applies(Object value, InteropLibrary library, JavaType type) {
        return switch (this) {
            case EXACT ->
                value instanceof HostObject wrapper
                        ? wrapper.object.getClass() == type.raw
                        : value.getClass() == type.boxed
                                ? !(value instanceof GuestObject)
                                : type.raw == String.class && value instanceof GuestString;
            case NULL -> library.isNull(value);
            case HOST_OBJECT -> value instanceof HostObject wrapper && type.raw.isInstance(wrapper.object);
            case BOOLEAN -> library.isBoolean(value);
            case STRING -> library.isString(value);
            case INT -> library.fitsInInt(value);
            case LONG -> library.fitsInLong(value);
            case BIG_INTEGER -> library.fitsInBigInteger(value);
            case DOUBLE -> library.fitsInDouble(value);
            case FLOAT -> library.fitsInFloat(value);
            case SHORT -> library.fitsInShort(value);
            case BYTE -> library.fitsInByte(value);
            case CHARACTER -> isCharacter(value, library);
            case NUMBER -> library.fitsInLong(value) || library.fitsInDouble(value) || library.fitsInBigInteger(value);
            case VALUE, OPAQUE -> true;
            case LIST, ARRAY -> library.hasArrayElements(value);
            case MAP -> library.hasHashEntries(value) || hasGuestMembers(value, library);
            case ITERABLE -> library.hasIterator(value);
            case ITERATOR -> library.isIterator(value);
            case FUNCTION -> library.isExecutable(value);
            case INTERFACE -> hasGuestMembers(value, library);
        };
    }

    private static boolean hasGuestMembers(Object value, InteropLibrary library) {
        return !(value instanceof HostObject) && library.hasMembers(value);
    }

    private static boolean isCharacter(Object value, InteropLibrary library) {
        try {
            return library.isString(value) && library.asGuestString(value).length() == 1;
        } catch (UnsupportedMessageException e) {
            return false;
        }
    }

    /** Converts a value that this applies to. Only an array's copy can still fail, on one of its elements. */
    @Nullable
    Object convert(Object value, InteropLibrary library, JavaType type, Host host)
            throws UnsupportedMessageException, UnsupportedTypeException {
        return switch (this) {
            case EXACT ->
                value instanceof HostObject wrapper
                        ? wrapper.object
                        : type.raw == String.class ? library.asString(value) : value;
            case NULL -> null;
            case HOST_OBJECT -> ((HostObject) value).object;
            case BOOLEAN -> library.asBoolean(value);
            case STRING -> library.asString(value);
            case INT -> library.asInt(value);
            case LONG -> library.asLong(value);
            case BIG_INTEGER -> library.asBigInteger(value);
            case DOUBLE -> library.asDouble(value);
            case FLOAT -> library.asFloat(value);
            case SHORT -> library.asShort(value);
            case BYTE -> library.asByte(value);
            case CHARACTER -> library.asString(value).charAt(0);
            case NUMBER -> toNumber(value, library);
            default -> Views.create(this, new GuestValue(host.context, null, value), type);
        };
    }

    private static Object toNumber(Object value, InteropLibrary library) throws UnsupportedMessageException {
        if (!(value instanceof GuestObject)) {
            return value;
        } else if (library.fitsInLong(value)) {
            return library.asLong(value);
        }
        return library.fitsInBigInteger(value) ? library.asBigInteger(value) : (Object) library.asDouble(value);
    }
}
