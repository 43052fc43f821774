package dev.praline.it.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Opens a tool's page in headless Chromium. Without Chromium on the path, the test is skipped. */
public final class Browser {
    private Browser() {}

    /** The document after its script has run, which must log no error. */
    public static String dom(Path page) throws IOException, InterruptedException {
        return dom(page, "");
    }

    /** The document after its own script and then this one, which stands for the user's clicks, have run. */
    public static String dom(Path page, String script) throws IOException, InterruptedException {
        Path chromium = Programs.require("chromium");
        Path folder = Files.createTempDirectory(page.toAbsolutePath().getParent(), "browser");
        String html = Files.readString(page);
        Matcher tag = Pattern.compile("<script nonce=\"[^\"]*\">").matcher(html);
        assertTrue(tag.find());
        Path copy = Files.writeString(folder.resolve("page.html"), html + tag.group() + script + "</script>");

        List<String> command = new ArrayList<>(List.of(
                chromium.toString(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--enable-logging=stderr",
                "--user-data-dir=" + folder.resolve("profile"),
                "--dump-dom",
                copy.toUri().toString()));
        if (System.getProperty("user.name").equals("root")) {
            command.add(1, "--no-sandbox");
        }
        Process process = new ProcessBuilder(command)
                .redirectOutput(folder.resolve("dom").toFile())
                .redirectError(folder.resolve("log").toFile())
                .start();
        try {
            assertTrue(process.waitFor(2, TimeUnit.MINUTES), "Chromium did not end");
        } finally {
            process.destroyForcibly();
        }
        String log = Files.readString(folder.resolve("log"));
        assertEquals(0, process.exitValue(), log);
        assertFalse(log.contains(":CONSOLE"), log);
        return Files.readString(folder.resolve("dom"));
    }
}
