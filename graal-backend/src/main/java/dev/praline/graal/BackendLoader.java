package dev.praline.graal;

import dev.praline.CallTarget;
import dev.praline.evaluator.backend.Backend;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Set;
import jdk.internal.module.Modules;

/** Defines the back end's classes so that they see Praline and the compiler's module both, and may use JVMCI. */
final class BackendLoader extends ClassLoader {
    private static final String PACKAGE = "dev.praline.graal.";
    private static final String BACKEND = PACKAGE + "runtime.GraalBackend";

    static {
        registerAsParallelCapable();
    }

    private final ClassLoader compiler;

    BackendLoader(Module graal) {
        super("Praline Graal back end", BackendLoader.class.getClassLoader());
        compiler = graal.getClassLoader();
        Module jvmci = ModuleLayer.boot().findModule(Requirements.JVMCI).orElseThrow();
        Modules.addExports(Object.class.getModule(), "jdk.internal.misc", graal);
        for (String name : jvmci.getPackages()) {
            Modules.addOpens(jvmci, name, graal);
        }
        for (Module used : List.of(jvmci, graal, Backend.class.getModule(), CallTarget.class.getModule())) {
            for (String name : used.isNamed() ? used.getPackages() : Set.<String>of()) {
                Modules.addExports(used, name, getUnnamedModule());
            }
        }
    }

    Backend newBackend() {
        try {
            return loadClass(BACKEND).asSubclass(Backend.class).getConstructor().newInstance();
        } catch (ReflectiveOperationException | LinkageError e) {
            Throwable cause = e;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            throw Requirements.unmet(
                    "it did not start (" + cause.getMessage() + ")",
                    "Start java with its JIT on, and with the Serial, Parallel, G1 or Z collector",
                    e);
        }
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.startsWith("jdk.graal.") || name.startsWith("org.graalvm.")) {
            return compiler.loadClass(name);
        } else if (!name.startsWith(PACKAGE) || name.indexOf('.', PACKAGE.length()) < 0) {
            return super.loadClass(name, resolve);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : findClass(name);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try (InputStream in = BackendLoader.class.getResourceAsStream("/" + name.replace('.', '/') + ".class")) {
            if (in == null) {
                throw new ClassNotFoundException(name);
            }
            byte[] bytes = in.readAllBytes();
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
