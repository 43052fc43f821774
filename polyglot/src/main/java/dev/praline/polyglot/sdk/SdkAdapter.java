package dev.praline.polyglot.sdk;

import dev.praline.internal.host.Adapter;
import dev.praline.internal.host.Host;
import org.graalvm.polyglot.Value;

/** Unpacks a {@link Value} that is a scalar or a Java object, and wraps any other. */
public final class SdkAdapter extends Adapter {
    public SdkAdapter() {}

    @Override
    protected boolean adapts(Class<?> javaClass) {
        return javaClass == Value.class;
    }

    @Override
    protected Object adapt(Object object, Host host) {
        Value value = (Value) object;
        if (value.isNull() || value.isBoolean() || value.isString() || value.isHostObject()) {
            return host.asGuestValue(value.as(Object.class));
        } else if (!value.isNumber()) {
            return new SdkValue(value, host);
        } else if (value.fitsInLong()) {
            return value.asLong();
        }
        return value.fitsInBigInteger() ? value.asBigInteger() : value.asDouble();
    }
}
