package dev.praline.tools.spi;

import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;

/** Words why a file could not be read or written. */
public final class FileFailure {
    private FileFailure() {}

    /**
     * The reason for a failure, in words.
     *
     * @param missing what it means here that there is no such file
     */
    public static String describe(Exception failure, String missing) {
        if (failure instanceof NoSuchFileException) {
            return missing;
        } else if (failure instanceof AccessDeniedException) {
            return "permission denied";
        } else if (failure instanceof CharacterCodingException) {
            return "it is not UTF-8 text. Save it as UTF-8";
        } else if (failure instanceof InvalidPathException) {
            return "the locale cannot spell its name. Set LC_ALL=C.UTF-8";
        } else if (failure instanceof FileSystemException system && system.getReason() != null) {
            return system.getReason();
        }
        return String.valueOf(failure.getMessage());
    }
}
