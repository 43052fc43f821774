package dev.praline.tools;

import dev.praline.source.Source;
import dev.praline.tools.spi.FileFailure;
import dev.praline.tools.spi.LaunchException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Reads the program, or says in one line why it cannot. */
final class ProgramFile {
    private ProgramFile() {}

    static Source read(String language, String file) throws LaunchException {
        try {
            Path path = Path.of(file);
            if (Files.isDirectory(path)) {
                throw unreadable(file, "it is a directory");
            }
            return Source.newBuilder(language, path).build();
        } catch (IOException | InvalidPathException e) {
            throw unreadable(file, FileFailure.describe(e, "no such file"));
        }
    }

    private static LaunchException unreadable(String file, String cause) {
        return new LaunchException("cannot read " + file + ": " + cause);
    }
}
