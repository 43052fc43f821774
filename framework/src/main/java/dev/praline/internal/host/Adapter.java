package dev.praline.internal.host;

import java.util.List;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/**
 * A service that makes guest values of the Java objects by which another framework stands for its own. What those can
 * reach is not under a context's policy, so only a context that allows all access uses it.
 */
public abstract class Adapter {
    private static final List<Adapter> INSTALLED =
            ServiceLoader.load(Adapter.class, Adapter.class.getClassLoader()).stream()
                    .map(ServiceLoader.Provider::get)
                    .toList();

    protected Adapter() {}

    /** Whether it adapts the instances of this class. */
    protected abstract boolean adapts(Class<?> javaClass);

    protected abstract Object adapt(Object value, Host host);

    static @Nullable Adapter find(Object value, Host host) {
        if (host.policy.allowsAll()) {
            for (Adapter adapter : INSTALLED) {
                if (adapter.adapts(value.getClass())) {
                    return adapter;
                }
            }
        }
        return null;
    }
}
