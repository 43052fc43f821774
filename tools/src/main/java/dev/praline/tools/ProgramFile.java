package dev.praline.tools;

import dev.praline.source.Source;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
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
        } catch (NoSuchFileException e) {
            throw unreadable(file, "no such file");
        } catch (AccessDeniedException e) {
            throw unreadable(file, "permission denied");
        } catch (CharacterCodingException e) {
            throw unreadable(file, "it is not UTF-8 text. Save it as UTF-8");
        } catch (InvalidPathException e) {
            throw unreadable(file, "the locale cannot spell its name. Set LC_ALL=C.UTF-8");
        } catch (IOException e) {
            throw unreadable(file, String.valueOf(e.getMessage()));
        }
    }

    private static LaunchException unreadable(String file, String cause) {
        return new LaunchException(ExitStatus.USAGE, "cannot read " + file + ": " + cause);
    }
}
