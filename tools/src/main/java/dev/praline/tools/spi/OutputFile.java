package dev.praline.tools.spi;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** A file that a tool writes when the program has ended. Until then, whatever is there stays as it is. */
public final class OutputFile {
    private static final String MISSING = "its folder does not exist";

    private final Path path;

    private OutputFile(Path path) {
        this.path = path;
    }

    static OutputFile claim(String name) throws LaunchException {
        try {
            Path path = Path.of(name);
            if (Files.isDirectory(path)) {
                throw refusal(name, "it is a directory");
            } else if (!Files.exists(path)) {
                Files.delete(Files.createFile(path));
            } else if (!Files.isWritable(path)) {
                throw refusal(name, "permission denied");
            }
            return new OutputFile(path);
        } catch (IOException | InvalidPathException e) {
            throw refusal(name, FileFailure.describe(e, MISSING));
        }
    }

    public Path path() {
        return path;
    }

    /** Replaces the file's content with the text, in UTF-8. */
    public void write(String text) throws LaunchException {
        try {
            // Files.writeString would refuse the whole text for half a surrogate pair in a guest string.
            Files.write(path, text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw refusal(FileFailure.describe(e, MISSING));
        }
    }

    boolean isSameAs(Path other) throws LaunchException {
        try {
            return (Files.exists(path) && Files.exists(other))
                    ? Files.isSameFile(path, other)
                    : path.toAbsolutePath()
                            .normalize()
                            .equals(other.toAbsolutePath().normalize());
        } catch (IOException e) {
            throw refusal(FileFailure.describe(e, MISSING));
        }
    }

    LaunchException refusal(String cause) {
        return refusal(path.toString(), cause);
    }

    private static LaunchException refusal(String name, String cause) {
        return new LaunchException("cannot write " + name + ": " + cause);
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
