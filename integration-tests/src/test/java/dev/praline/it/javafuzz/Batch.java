package dev.praline.it.javafuzz;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Programs that javac has compiled together. Their class files lie among the test classes until the batch is closed, as
 * that is where the evaluator's own class loader looks.
 */
final class Batch implements AutoCloseable {
    private static final String SUBJECTS = Batch.class.getPackageName() + ".subjects";
    private static final String HEADER = """
            package %s;
            import dev.praline.CompilerDirectives;
            import dev.praline.CompilerDirectives.Boundary;
            import dev.praline.nodes.ExplodeLoop;
            import java.util.*;
            import java.util.function.*;
            import %s.*;
            public final class Case%d extends Subject {
            %s
            }
            """;

    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    private static final StandardJavaFileManager FILES = JAVAC.getStandardFileManager(null, null, null);
    private static final AtomicInteger BATCHES = new AtomicInteger();

    private final String packageName =
            SUBJECTS + ".batch" + ProcessHandle.current().pid() + "x" + BATCHES.incrementAndGet();

    private final ClassLoader hiding = Visibility.HIDDEN.newLoader();

    /** Each body is that of a subclass of {@code Subject}. */
    Batch(List<String> bodies) {
        List<JavaFileObject> sources = new ArrayList<>();
        for (String body : bodies) {
            String text = HEADER.formatted(packageName, SUBJECTS, sources.size(), body);
            URI name = URI.create("string:///Case" + sources.size() + ".java");
            sources.add(new SimpleJavaFileObject(name, JavaFileObject.Kind.SOURCE) {
                @Override
                public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                    return text;
                }
            });
        }
        List<String> options = List.of("-d", testClasses().toString(), "-proc:none", "-nowarn", "-Xlint:none");
        StringWriter messages = new StringWriter();
        if (!JAVAC.getTask(messages, FILES, null, options, null, sources).call()) {
            throw new AssertionError("javac refused a program:\n" + messages);
        }
    }

    Class<? extends Program> load(int position, Visibility visibility) {
        try {
            ClassLoader loader = visibility == Visibility.HIDDEN ? hiding : visibility.newLoader();
            return loader.loadClass(packageName + ".Case" + position).asSubclass(Program.class);
        } catch (ClassNotFoundException e) {
            throw new AssertionError(e);
        }
    }

    private static Path testClasses() {
        URL location = Batch.class.getProtectionDomain().getCodeSource().getLocation();
        return Path.of(URI.create(location.toString()));
    }

    @Override
    public void close() {
        Path folder = testClasses().resolve(packageName.replace('.', '/'));
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
            Files.delete(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
