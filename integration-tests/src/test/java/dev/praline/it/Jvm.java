package dev.praline.it;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.tck.Tier;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Starts another JVM, for what takes flags of its own or classes that nothing has used yet. */
public final class Jvm {
    private final List<String> command = new ArrayList<>();
    private long timeoutSeconds = 180;

    public Jvm(Tier tier, String... flags) {
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        // These runs are short, and the JVM's optimizing compiler would only slow them down.
        command.addAll(List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Dpraline.backend=" + tier.backend()));
        if (tier == Tier.GRAAL) {
            command.add("--add-modules=jdk.internal.vm.ci");
            command.add("--add-exports=java.base/jdk.internal.module=ALL-UNNAMED");
        }
        command.addAll(List.of(flags));
    }

    /** The jar or folder that holds a class. */
    public static Path locationOf(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    public Jvm allowing(long seconds) {
        timeoutSeconds = seconds;
        return this;
    }

    /** Runs a class on the tests' class path. */
    public String run(Class<?> main, String... arguments) throws IOException, InterruptedException {
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        return run(arguments);
    }

    /** Gives both output streams of a run that must succeed. */
    public String run(String... arguments) throws IOException, InterruptedException {
        command.addAll(List.of(arguments));
        Path log = Files.createTempFile("praline", ".log");
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            boolean ended = process.waitFor(timeoutSeconds, TimeUnit.SECONDS);
            String output = Files.readString(log).replace("\r\n", "\n");
            assertTrue(ended, "The run did not end:\n" + output);
            assertEquals(0, process.exitValue(), output);
            return output;
        } finally {
            process.destroyForcibly().waitFor();
            Files.delete(log);
        }
    }
}
