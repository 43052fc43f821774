package dev.praline.evaluator.dump;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A folder of dumps. Their numbers go on from those that are there, and no file is ever replaced. */
final class DumpDirectory {
    private static final Pattern NUMBERED = Pattern.compile("(\\d{4,9})-.*");
    private static final int MAX_NAME_LENGTH = 60;

    private final Path path;
    private int lastNumber;

    /** Makes the folder, or throws {@link IllegalArgumentException} with the reason why it is of no use. */
    DumpDirectory(String name) {
        try {
            path = Files.createDirectories(Path.of(name));
            Files.delete(Files.createTempFile(path, "praline", null));
            try (Stream<Path> files = Files.list(path)) {
                lastNumber = files.map(
                                file -> NUMBERED.matcher(file.getFileName().toString()))
                        .filter(Matcher::matches)
                        .mapToInt(matcher -> Integer.parseInt(matcher.group(1)))
                        .max()
                        .orElse(0);
            }
        } catch (FileAlreadyExistsException e) {
            throw new IllegalArgumentException("cannot dump to " + name + ": it is not a directory", e);
        } catch (IOException | InvalidPathException e) {
            throw new IllegalArgumentException("cannot dump to " + name + ": " + Dumps.describe(e), e);
        }
    }

    /** The files of one compilation. */
    Outlet outletFor(String function) {
        String name = harmless(function);
        return new Outlet() {
            private String stem = "";

            @Override
            public OutputStream open(String extension) throws IOException {
                while (stem.isEmpty()) {
                    String candidate = String.format(Locale.ROOT, "%04d-%s", nextNumber(), name);
                    try {
                        OutputStream first = create(candidate + extension);
                        stem = candidate;
                        return first;
                    } catch (FileAlreadyExistsException takenByAnotherContext) {
                        // The next number may be free.
                    }
                }
                return create(stem + extension);
            }

            @Override
            public String toString() {
                return path.toString();
            }
        };
    }

    private synchronized int nextNumber() {
        return ++lastNumber;
    }

    private OutputStream create(String file) throws IOException {
        return Files.newOutputStream(path.resolve(file), StandardOpenOption.CREATE_NEW);
    }

    /** What is left of a guest's name means nothing to any file system, shell or locale. */
    private static String harmless(String function) {
        String name = function.replaceAll("[^A-Za-z0-9_]+", "-");
        name = name.substring(0, Math.min(name.length(), MAX_NAME_LENGTH)).replaceAll("^-|-$", "");
        return name.isEmpty() ? "function" : name;
    }
}
