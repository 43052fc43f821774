package dev.praline.polyglot.values;

import dev.praline.interop.InteropExports;
import dev.praline.interop.InteropLibrary;
import org.jspecify.annotations.Nullable;

/** A Java object, a proxy or a value of another language. Wrappers of one value are equal. */
final class ForeignValue implements Foreign {
    static {
        InteropExports.register(new ForeignExports(ForeignValue.class, false));
    }

    private final Border border;
    private final Object target;

    /** The Java array of primitives that the target is, once Truffle has allowed reading it. */
    @Nullable
    Object readableArray;

    ForeignValue(Border border, Object target) {
        this.border = border;
        this.target = target;
    }

    @Override
    public Border border() {
        return border;
    }

    @Override
    public Object target() {
        return target;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ForeignValue that && target.equals(that.target);
    }

    @Override
    public int hashCode() {
        return target.hashCode();
    }

    @Override
    public String toString() {
        return InteropLibrary.getUncached().toDisplayString(this, false).toString();
    }
}
