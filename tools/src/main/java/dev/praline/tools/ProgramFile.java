package dev.praline.tools;

import dev.praline.source.Source;
import dev.praline.tools.spi.FileFailure;
import dev.praline.tools.spi.LaunchException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Reads the program, or says in one line why it cannot. */
final class ProgramFile {
    private static final String STANDARD_INPUT = "<stdin>";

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

    static Source read(String language, InputStream in) throws LaunchException {
        try {
            byte[] bytes = in.readNBytes(Source.MAX_FILE_BYTES + 1);
            if (bytes.length > Source.MAX_FILE_BYTES) {
                throw unreadable(STANDARD_INPUT, "it is larger than " + (Source.MAX_FILE_BYTES >> 20) + " MB");
            }
            CharSequence text = StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes));
            return Source.newBuilder(language, text, STANDARD_INPUT).build();
        } catch (IOException e) {
            throw unreadable(STANDARD_INPUT, FileFailure.describe(e, "it is closed"));
        }
    }

    private static LaunchException unreadable(String file, String cause) {
        return new LaunchException("cannot read " + file + ": " + cause);
    }
}
