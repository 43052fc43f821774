package dev.praline.graal;

import org.jspecify.annotations.Nullable;

/** What Graal needs of the JVM, and what to tell a user whose JVM lacks it. */
final class Requirements {
    static final String JVMCI = "jdk.internal.vm.ci";

    private static final int JDK = 25;
    private static final String MODULE_SYSTEM = "jdk.internal.module";

    private Requirements() {}

    static void checkJvm() {
        int feature = Runtime.version().feature();
        if (feature != JDK) {
            throw unmet("it needs JDK " + JDK + ", and this is JDK " + feature, "Set JAVA_HOME to a JDK " + JDK);
        }
        Module own = Requirements.class.getModule();
        String flags = "Start java with --add-modules " + JVMCI + " --add-exports java.base/" + MODULE_SYSTEM + "="
                + (own.isNamed() ? own.getName() : "ALL-UNNAMED");
        if (ModuleLayer.boot().findModule(JVMCI).isEmpty()) {
            throw unmet("this JVM was started without JVMCI", flags);
        }
        if (!Object.class.getModule().isExported(MODULE_SYSTEM, own)) {
            throw unmet("it may not give the compiler access to JVMCI", flags);
        }
    }

    /** Graal knows HotSpot's data structures by heart, and they change between updates. */
    static void checkCompiler(String version) {
        Runtime.Version jdk = Runtime.version();
        String wanted = jdk.feature() + "." + jdk.interim() + "." + jdk.update();
        if (!(version + ".").startsWith(wanted + ".")) {
            throw unmet(
                    "Graal " + version + " does not fit JDK " + wanted,
                    "Use version " + wanted + " of org.graalvm.compiler:compiler");
        }
    }

    private static IllegalArgumentException unmet(String cause, String fix) {
        return unmet(cause, fix, null);
    }

    static IllegalArgumentException unmet(String cause, String fix, @Nullable Throwable underlying) {
        return new IllegalArgumentException(
                "The Graal back end cannot work here: " + cause + ". " + fix + ", or use the bytecode back end.",
                underlying);
    }
}
