package dev.praline.graal.stubs;

import jdk.vm.ci.hotspot.HotSpotJVMCIRuntime;
import jdk.vm.ci.meta.MetaAccessProvider;
import jdk.vm.ci.meta.ResolvedJavaMethod;

/** The JVM's own view of classes and methods. Using it does not start the compiler. */
public final class Jvmci {
    public static final HotSpotJVMCIRuntime RUNTIME = HotSpotJVMCIRuntime.runtime();
    public static final MetaAccessProvider META = RUNTIME.getHostJVMCIBackend().getMetaAccess();

    private Jvmci() {}

    static ResolvedJavaMethod method(Class<?> owner, String name) {
        for (ResolvedJavaMethod method : META.lookupJavaType(owner).getDeclaredMethods(false)) {
            if (method.getName().equals(name)) {
                return method;
            }
        }
        throw new NoSuchMethodError(owner.getName() + "." + name);
    }

    /** The instructions that the JVM runs, which an agent may have changed. */
    public static byte[] bytecode(ResolvedJavaMethod method) {
        method.getDeclaringClass().link();
        return method.getCode();
    }
}
