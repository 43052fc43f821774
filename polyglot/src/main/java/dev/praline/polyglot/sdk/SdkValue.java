package dev.praline.polyglot.sdk;

import dev.praline.internal.host.Host;
import dev.praline.interop.GuestObject;
import dev.praline.interop.InteropExports;
import org.graalvm.polyglot.Value;

/** An object or function of a Graal context, in a Praline context. */
record SdkValue(Value value, Host host) implements GuestObject {
    static {
        InteropExports.register(new SdkExports());
    }

    @Override
    public String toString() {
        return value.toString();
    }
}
