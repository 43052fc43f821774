package dev.praline.sl;

import dev.praline.tools.Launcher;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Stream;

/** What one run of the launcher printed and returned. */
record Outcome(int status, String out, String err) {
    static Outcome success(String out) {
        return new Outcome(0, out, "");
    }

    static Outcome of(Path file, String... options) throws InterruptedException {
        return launch(
                "",
                Stream.concat(Stream.of(options), Stream.of(file.toString())).toArray(String[]::new));
    }

    /** A run that compiles nearly everything, and fails if a compilation does. */
    static Outcome compiled(Path file) throws InterruptedException {
        return of(
                file,
                "--backend=bytecode",
                "--compile-threshold=2",
                "--sync-compilation",
                "--on-compile-failure=throw");
    }

    static Outcome launch(String input, String... arguments) throws InterruptedException {
        InputStream in = new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = new Launcher("sl", in, out, err).run(arguments);
        return new Outcome(status, text(out), text(err));
    }

    private static String text(ByteArrayOutputStream stream) {
        return stream.toString(StandardCharsets.UTF_8).replace(System.lineSeparator(), "\n");
    }
}
