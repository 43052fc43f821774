package dev.praline.it.robustness;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.praline.Language;
import dev.praline.it.Jvm;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.jspecify.annotations.NullMarked;

/** Builds a tiny language apart from the tests' class path, so that it can have a module or loader of its own. */
final class TriangleLanguage {
    static final String MAIN = "triangle.Triangle";
    static final String COMPILED = "50005000, passed 10, compiled";
    static final String INTERPRETED = "50005000, passed 10, interpreted";

    private TriangleLanguage() {}

    /** Returns the folder of the classes, which serves on a module path and on a class path. */
    static Path build(Path folder, String moduleDirectives) throws IOException {
        Path classes = folder.resolve("classes");
        Path services = Files.createDirectories(classes.resolve("META-INF/services"));
        Files.writeString(services.resolve(Language.class.getName()), MAIN);
        Path source = folder.resolve("Triangle.java");
        try (InputStream text = TriangleLanguage.class.getResourceAsStream("/robustness/Triangle.java.txt")) {
            Files.copy(text, source);
        }
        Path module = Files.writeString(
                folder.resolve("module-info.java"),
                "module triangle { requires dev.praline; provides dev.praline.Language with %s; %s }"
                        .formatted(MAIN, moduleDirectives));
        String[] arguments = {
            "-proc:none",
            "-Xlint:-module",
            "--module-path=" + pathOf(List.of(Language.class, NullMarked.class)),
            "-d",
            classes.toString(),
            module.toString(),
            source.toString()
        };
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments));
        return classes;
    }

    /** A search path with the jars that hold these classes, and more entries. */
    static String pathOf(List<Class<?>> classes, Path... more) {
        List<Path> entries = new ArrayList<>(List.of(more));
        classes.forEach(type -> entries.add(Jvm.locationOf(type)));
        return String.join(
                File.pathSeparator, entries.stream().map(Path::toString).toList());
    }
}
