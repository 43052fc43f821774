package dev.praline.internal.host;

import dev.praline.interop.GuestObject;
import dev.praline.interop.InteropExports;
import dev.praline.interop.StatelessExports;

/** Java's null in guest code, and the result of a void method. */
final class HostNull implements GuestObject {
    static final HostNull INSTANCE = new HostNull();

    static {
        InteropExports.register(new StatelessExports(HostNull.class) {
            @Override
            public boolean isNull(Object receiver) {
                return true;
            }
        });
    }

    private HostNull() {}

    @Override
    public String toString() {
        return "null";
    }
}
