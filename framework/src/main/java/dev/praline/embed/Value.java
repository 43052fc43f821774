package dev.praline.embed;

import dev.praline.source.SourceSection;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A value of a context, held by the host. Any thread may use it, under the context's rule for threads.
 *
 * <p>A method throws {@link UnsupportedOperationException} if the value cannot do that at all, {@link
 * IllegalArgumentException} if it refuses an argument, {@link ClassCastException} if it is not of the type asked for, and
 * a {@link dev.praline.exception.GuestException} if guest code fails. After the context has closed, only null, booleans,
 * numbers and strings can still be read.
 *
 * <p>An argument may be any Java object, or a value of the same context. Of another context's values, only null,
 * booleans, numbers, strings and Java objects are accepted. Two values are equal if they stand for the same object.
 */
public interface Value {
    boolean isNull();

    boolean isBoolean();

    boolean asBoolean();

    boolean isString();

    String asString();

    boolean isNumber();

    boolean fitsInInt();

    boolean fitsInLong();

    /** The number, if it is whole and fits. */
    int asInt();

    /** The number, if it is whole and fits. */
    long asLong();

    /** The number, if it is whole. */
    BigInteger asBigInteger();

    /** The number, rounded if need be. */
    double asDouble();

    /**
     * The value as a Java type, which is null for a null. A primitive, a box, a string or an array is a copy. A {@link
     * List}, {@link Map}, {@link Iterable} or {@link java.util.Iterator} is a live view, and so is any other interface,
     * which calls the value if that is a function and otherwise its members. For {@code Object}, a value that has no
     * plain Java form stays a {@code Value}.
     */
    <T> @Nullable T as(Class<T> type);

    /** A live view of the elements, each converted as it is read. */
    <E> List<E> asList(Class<E> elementType);

    /** A live view of the hash entries or, if there are none, of the members. */
    <K, V> Map<K, V> asMap(Class<K> keyType, Class<V> valueType);

    /** Whether it is a Java object that was handed to guest code. */
    boolean isHostObject();

    /** That very object. */
    Object asHostObject();

    boolean canExecute();

    /** Calls the value. Keep the value to call it often: its calls are then compiled, with the function inlined. */
    Value execute(@Nullable Object... arguments);

    boolean canInstantiate();

    /** Makes an instance of the value, which is a class. */
    Value newInstance(@Nullable Object... arguments);

    boolean hasMembers();

    boolean hasMember(String name);

    /** The member, or null if there is none. */
    @Nullable
    Value getMember(String name);

    /** The names of the members as they are now. */
    Set<String> getMemberKeys();

    /** Whether {@link #putMember} can set or add this member. */
    boolean canPutMember(String name);

    void putMember(String name, @Nullable Object value);

    /** Returns whether there was such a member. */
    boolean removeMember(String name);

    boolean canInvokeMember(String name);

    /** Calls a member, with this value as its receiver. */
    Value invokeMember(String name, @Nullable Object... arguments);

    boolean hasArrayElements();

    long getArraySize();

    /** Throws {@link IndexOutOfBoundsException} for a wrong index, as the next two do. */
    Value getArrayElement(long index);

    void setArrayElement(long index, @Nullable Object value);

    void removeArrayElement(long index);

    /** Whether it maps keys of any type to values. {@link #asMap} reads and writes them. */
    boolean hasHashEntries();

    /** Whether {@code as(Iterable.class)} works. */
    boolean hasIterator();

    /** The value's type, or null if it has none. */
    @Nullable
    Value getMetaObject();

    /** Where it was declared, or null if that is not known. */
    @Nullable
    SourceSection getSourceLocation();

    /** The value as its language prints it. */
    @Override
    String toString();
}
