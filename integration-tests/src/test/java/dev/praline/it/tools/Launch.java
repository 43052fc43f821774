package dev.praline.it.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.praline.tools.Launcher;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;

/** What one run of the launcher, in this process, gave. */
record Launch(int status, String out, String err) {
    static Launch of(String... arguments) throws InterruptedException {
        return withInput("", arguments);
    }

    static Launch withInput(String input, String... arguments) throws InterruptedException {
        return inLanguage("sl", input, arguments);
    }

    static Launch inLanguage(String language, String input, String... arguments) throws InterruptedException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = new Launcher(language, new ByteArrayInputStream(input.getBytes(UTF_8)), out, err).run(arguments);
        return new Launch(status, out.toString(UTF_8), err.toString(UTF_8).replace("\r\n", "\n"));
    }
}
