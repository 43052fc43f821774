package dev.praline.tutorial;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;

/**
 * The language at the end of one step.
 *
 * @param files the sources, by their paths below the language's package
 * @param program the guest program that the step is measured with
 */
record Step(String title, Map<String, String> files, String program) {
    private static final String CLASS_PATH = System.getProperty("java.class.path");

    /** Writes the sources and the program to an empty folder, and compiles them there. */
    void build(Path folder) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-cp", CLASS_PATH, "--processor-path", CLASS_PATH));
        arguments.addAll(List.of("-d", folder.resolve("classes").toString()));
        for (Map.Entry<String, String> entry : files.entrySet()) {
            Path file = folder.resolve("src").resolve(entry.getKey());
            Files.createDirectories(file.getParent());
            arguments.add(Files.writeString(file, entry.getValue()).toString());
        }
        Files.writeString(folder.resolve("program.tiny"), program);
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(new String[0])) != 0) {
            throw new IllegalStateException("Step " + title + " does not compile");
        }
    }

    /** Runs a class in a new JVM, in which the step built in the folder is the language, and returns all that it prints. */
    static String run(Path folder, Class<?> main, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-cp", folder.resolve("classes") + File.pathSeparator + CLASS_PATH, main.getName()));
        command.addAll(List.of(arguments));
        command.add(folder.resolve("program.tiny").toString());
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException(main.getSimpleName() + " failed in " + folder + ":\n" + output);
        }
        return output;
    }
}
