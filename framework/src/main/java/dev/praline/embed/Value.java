package dev.praline.embed;

import dev.praline.CallTarget;
import dev.praline.ValueModel;
import dev.praline.internal.embed.ContextState;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A guest value, held by the host. The {@code as} methods throw {@link ClassCastException} for another type. */
public final class Value {
    private final ContextState context;
    private final ValueModel model;
    private final Object guest;

    Value(ContextState context, ValueModel model, Object guest) {
        this.context = context;
        this.model = model;
        this.guest = guest;
    }

    /** Whether this is the language's null, or whatever else its {@link ValueModel} maps to Java's. */
    public boolean isNull() {
        return model.toHost(guest) == null;
    }

    public boolean isBoolean() {
        return model.toHost(guest) instanceof Boolean;
    }

    public boolean isNumber() {
        return model.toHost(guest) instanceof Number;
    }

    public boolean isString() {
        return model.toHost(guest) instanceof String;
    }

    public boolean asBoolean() {
        return as(Boolean.class, "a boolean");
    }

    public String asString() {
        return as(String.class, "a string");
    }

    /** The number, rounded if need be. */
    public double asDouble() {
        return as(Number.class, "a number").doubleValue();
    }

    /** The number, if it is whole and fits. */
    public long asLong() {
        Number number = as(Number.class, "a number");
        long whole = number.longValue();
        boolean exact = number instanceof BigInteger big
                ? big.bitLength() < Long.SIZE
                : number instanceof Long || (number.doubleValue() == (double) whole && whole != Long.MAX_VALUE);
        if (!exact) {
            throw new ClassCastException(this + " does not fit a long");
        }
        return whole;
    }

    /** The number, if it is a big integer or fits a long. */
    public BigInteger asBigInteger() {
        return model.toHost(guest) instanceof BigInteger big ? big : BigInteger.valueOf(asLong());
    }

    /** Whether {@link #execute} can call the value. */
    public boolean canExecute() {
        return model.findCallTarget(guest) != null;
    }

    /**
     * Calls the value, with Java values or values of the same context.
     *
     * @throws UnsupportedOperationException if it cannot be called
     * @throws IllegalArgumentException if the language has no value for an argument
     */
    public Value execute(@Nullable Object... arguments) {
        return context.enter(new ContextState.Task<Value>() {
            @Override
            public Value run() {
                CallTarget target = model.findCallTarget(guest);
                if (target == null) {
                    throw new UnsupportedOperationException(Value.this + " cannot be called");
                }
                Object[] guestArguments = new Object[arguments.length];
                for (int i = 0; i < arguments.length; i++) {
                    guestArguments[i] = toGuest(arguments[i]);
                }
                return new Value(context, model, target.call(guestArguments));
            }
        });
    }

    private Object toGuest(@Nullable Object argument) {
        if (!(argument instanceof Value value)) {
            return model.toGuest(argument);
        }
        if (value.context != context) {
            throw new IllegalArgumentException(value + " belongs to another context");
        }
        return value.model == model ? value.guest : model.toGuest(value.model.toHost(value.guest));
    }

    private <T> T as(Class<T> type, String description) {
        Object host = model.toHost(guest);
        if (host == null || !type.isInstance(host)) {
            throw new ClassCastException(this + " is not " + description);
        }
        return type.cast(host);
    }

    /** The value as its language prints it. */
    @Override
    public String toString() {
        return model.toDisplayString(guest);
    }
}
