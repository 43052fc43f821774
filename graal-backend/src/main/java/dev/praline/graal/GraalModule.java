package dev.praline.graal;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.module.Configuration;
import java.lang.module.FindException;
import java.lang.module.ModuleFinder;
import java.lang.module.ResolutionException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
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
        ModuleLayer boot = ModuleLayer.boot();
        Configuration modules;
        try {
            ModuleFinder finder = ModuleFinder.of(places());
            if (finder.find(NAME).isEmpty()) {
                throw missing("no jar is the module " + NAME, null);
            }
            modules = boot.configuration().resolve(finder, ModuleFinder.of(), Set.of(NAME));
        } catch (FindException | ResolutionException e) {
            throw missing(String.valueOf(e.getMessage()), e);
        }
        Module compiler = boot.defineModulesWithOneLoader(modules, ClassLoader.getPlatformClassLoader())
                .findModule(NAME)
                .orElseThrow();
        // An application's -ea would slow Graal down several times, so that takes -ea:jdk.graal... as well.
        compiler.getClassLoader().setDefaultAssertionStatus(false);
        // This class asserts things of the Graal that it finds on the class path, which is not this one.
        compiler.getClassLoader().setClassAssertionStatus(NAME + ".options.OptionKey", false);
        return compiler;
    }

    /** Graal's jars are where this one is: on the module path, or on the class path. */
    private static Path[] places() {
        Stream<Path> places = GraalModule.class.getModule().isNamed()
                ? Stream.of(System.getProperty("jdk.module.path", "").split(File.pathSeparator))
                        .map(Path::of)
                : LANDMARKS.stream().map(GraalModule::jarWith);
        return places.toArray(Path[]::new);
    }

    private static Path jarWith(String file) {
        URL found = GraalModule.class.getClassLoader().getResource(file);
        try {
            if (found != null && found.openConnection() instanceof JarURLConnection entry) {
                return Path.of(entry.getJarFileURL().toURI());
            }
        } catch (IOException | URISyntaxException | IllegalArgumentException | FileSystemNotFoundException e) {
            throw missing(found + " is not in a jar file of its own", e);
        }
        throw missing("no jar has " + file, null);
    }

    private static IllegalArgumentException missing(String problem, @Nullable Exception cause) {
        return Requirements.unmet(
                problem, "Add org.graalvm.compiler:compiler and its dependencies, not repackaged", cause);
    }
}
