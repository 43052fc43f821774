package dev.praline.nodes.standard;

import dev.praline.CompilerDirectives;
import dev.praline.interop.InteropLibrary;
import dev.praline.interop.UnsupportedMessageException;
import dev.praline.nodes.ExplodeLoop;
import dev.praline.nodes.Node;
import dev.praline.profiles.BranchProfile;
import dev.praline.strings.GuestString;

/**
 * Turns what comes from outside into a language's own values: any null into its null, any boolean into a {@code
 * Boolean}, any string into a {@link GuestString}, and numbers into its numbers. All else stays as it is. A language
 * that imports at every way in needs no case for foreign values in its operators and conditions.
 */
public abstract class ImportNode extends Node {
    private static final int CLASSES = 6;

    private final Object nullValue;
    private final boolean cached;
    private final BranchProfile own;
    private final BranchProfile unusual;

    @Child
    InteropLibrary values;

    /** @param cached false for a shared instance outside any tree */
    protected ImportNode(Object nullValue, boolean cached) {
        this.nullValue = nullValue;
        this.cached = cached;
        this.own = profile();
        this.unusual = profile();
        this.values = library();
    }

    final BranchProfile profile() {
        return cached ? BranchProfile.create() : BranchProfile.getUncached();
    }

    final InteropLibrary library() {
        return cached ? InteropLibrary.getFactory().createDispatched(CLASSES) : InteropLibrary.getUncached();
    }

    /** Whether the value is one of the language's as it stands. It only saves time, so it may leave some out. */
    protected abstract boolean isOwn(Object value);

    /** The language's form of a number, such as {@link #toInteger} or {@link #toDouble} gives. */
    protected abstract Object importNumber(Object number) throws UnsupportedMessageException;

    /** A {@code Long}, or a {@code BigInteger} that does not fit one. A fraction stays as it is. */
    protected final Object toInteger(Object number) throws UnsupportedMessageException {
        if (values.fitsInLong(number)) {
            return values.asLong(number);
        }
        unusual.enter();
        return values.fitsInBigInteger(number) ? values.asBigInteger(number) : number;
    }

    /** The nearest {@code Double}. A number that is neither whole nor a double stays as it is. */
    protected final Object toDouble(Object number) throws UnsupportedMessageException {
        if (values.fitsInLong(number)) {
            return (double) values.asLong(number);
        } else if (values.fitsInDouble(number)) {
            return values.asDouble(number);
        }
        unusual.enter();
        return values.fitsInBigInteger(number)
                ? (Object) values.asBigInteger(number).doubleValue()
                : number;
    }

    /** The value as the language has it. */
    public final Object importValue(Object value) {
        if (isOwn(value)) {
            own.enter();
            return value;
        }
        InteropLibrary library = cached ? values : InteropLibrary.getUncached(value);
        try {
            if (library.isNumber(value)) {
                return importNumber(value);
            } else if (library.isString(value)) {
                return library.asGuestString(value);
            } else if (library.isBoolean(value)) {
                return library.asBoolean(value);
            }
            return library.isNull(value) ? nullValue : value;
        } catch (UnsupportedMessageException e) {
            throw CompilerDirectives.shouldNotReachHere("A value refused what it said it supports", e);
        }
    }

    /** Imports arguments into a new array, which starts with {@code reserved} empty places. */
    @ExplodeLoop
    public final Object[] importAll(Object[] arguments, int reserved) {
        Object[] imported = new Object[reserved + arguments.length];
        for (int i = 0; i < arguments.length; i++) {
            imported[reserved + i] = importValue(arguments[i]);
        }
        return imported;
    }

    @Override
    public final boolean isAdoptable() {
        return cached;
    }
}
