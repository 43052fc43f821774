package dev.praline.graal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the compiler as a module, the only form in which it runs, wherever the application put its jars. */
final class GraalModule {
    private static final String NAME = "jdk.graal.compiler";
    private static final String VERSION_FILE = "META-INF/graalvm/" + NAME + "/version";

    /** A file in each of the jars that make up the compiler. */
    private static final List<String> LANDMARKS = List.of(
            VERSION_FILE,
            "org/graalvm/collections/EconomicMap.class",
            "org/graalvm/word/WordBase.class",
            "com/oracle/truffle/compiler/TruffleCompiler.class");

    private GraalModule() {}

    static Module find() {
        // A stock JDK has an empty module of this name, as a place for --upgrade-module-path to fill.
        Module booted = ModuleLayer.boot().findModule(NAME).orElse(null);
        Module compiler = booted != null && !booted.getPackages().isEmpty() ? booted : inNewLayer();
        try (InputStream version = compiler.getResourceAsStream(VERSION_FILE)) {
            // A compiler that was built into the JDK has no such file, and fits.
            if (version != null) {
                Requirements.checkCompiler(new String(version.readAllBytes(), StandardCharsets.UTF_8).strip());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return compiler;
    }

    private static Module inNewLayer() {
        Path[] jars = new Path[LANDMARKS.size()];
        for (int i = 0; i < jars.length; i++) {
            jars[i] = jarWith(LANDMARKS.get(i));
        }
        ModuleLayer boot = ModuleLayer.boot();
        Configuration modules = boot.configuration().resolve(ModuleFinder.of(jars), ModuleFinder.of(), Set.of(NAME));
        Module compiler = boot.defineModulesWithOneLoader(modules, ClassLoader.getPlatformClassLoader())
                .findModule(NAME)
                .orElseThrow();
        // An application's -ea would slow Graal down several times, so that takes -ea:jdk.graal... as well.
        compiler.getClassLoader().setDefaultAssertionStatus(false);
        // This class asserts things of the Graal that it finds on the class path, which is not this one.
        compiler.getClassLoader().setClassAssertionStatus(NAME + ".options.OptionKey", false);
        return compiler;
    }

    private static Path jarWith(String file) {
        URL found = GraalModule.class.getClassLoader().getResource(file);
        try {
            if (found != null && found.openConnection() instanceof JarURLConnection entry) {
                Path jar = Path.of(entry.getJarFileURL().toURI());
                if (!ModuleFinder.of(jar)
                        .findAll()
                        .iterator()
                        .next()
                        .descriptor()
                        .isAutomatic()) {
                    return jar;
                }
            }
        } catch (IOException | URISyntaxException | RuntimeException notAModularJar) {
            throw missing(file, notAModularJar);
        }
        throw missing(file, null);
    }

    private static IllegalArgumentException missing(String file, @Nullable Exception cause) {
        return Requirements.unmet(
                "no jar of Graal's has " + file,
                "Put org.graalvm.compiler:compiler and its dependencies on the class path, not repackaged",
                cause);
    }
}
