package dev.praline.polyglot.values;

import dev.praline.interop.InteropExports;
import dev.praline.interop.InteropLibrary;

/** A Java object, a proxy or a value of another language. Wrappers of one value are equal. */
record ForeignValue(Border border, Object target) implements Foreign {
    static {
        InteropExports.register(new ForeignExports(ForeignValue.class, false));
    }

    @Override
    public String toString() {
        return InteropLibrary.getUncached().toDisplayString(this, false).toString();
    }
}
