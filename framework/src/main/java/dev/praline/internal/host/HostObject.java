package dev.praline.internal.host;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.interop.GuestObject;
import dev.praline.interop.InteropExports;

/** A Java object in guest code or, with a static type, a class that guest code has looked up. */
final class HostObject implements GuestObject {
    static {
        InteropExports.register(new HostObjectExports(false));
    }

    final Object object;
    final HostType type;

    HostObject(Object object, HostType type) {
        this.object = object;
        this.type = type;
    }

    /** Languages print this, so it tells no more than the policy allows. */
    @Override
    @Boundary
    public String toString() {
        if (object instanceof Class<?> named) {
            return named.getTypeName();
        }
        Overloads allowed = type.member("toString").methods();
        if (allowed == null || !allowed.hasOneWithoutParameters()) {
            return type.javaClass.getTypeName();
        }
        try {
            return String.valueOf(object.toString());
        } catch (RuntimeException thrown) {
            throw type.host.failure(thrown, null);
        }
    }
}
