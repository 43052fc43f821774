package dev.praline.tools.repl;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.jspecify.annotations.Nullable;

/** Where a language's inputs are kept between sessions. */
final class HistoryFile {
    private HistoryFile() {}

    /** In a folder that only the user can read, as people type secrets. Null if there can be none. */
    static @Nullable Path of(String language) {
        try {
            String state = System.getenv().getOrDefault("XDG_STATE_HOME", "");
            Path folder = state.isEmpty()
                    ? Path.of(System.getProperty("user.home"), ".local", "state", "praline")
                    : Path.of(state, "praline");
            Files.createDirectories(
                    folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            return Files.isWritable(folder) ? folder.resolve(language + ".history") : null;
        } catch (IOException | InvalidPathException | UnsupportedOperationException e) {
            return null;
        }
    }
}
