package dev.praline.benchmarks.harness;

import dev.praline.benchmarks.Engine;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Where the JDKs and jars are, and so how to start each engine.
 *
 * @param collector the garbage collector, which is the same for all engines
 */
record Installation(Path root, Path jdk17, Path jdk25, String collector, Path output) {
    private static final String HARNESS_CLASS_PATH = System.getProperty("java.class.path");

    /** Returns the JVM that runs an engine under JMH. */
    Path java(Engine engine) {
        return jdk(engine).resolve("bin/java");
    }

    List<String> jvmFlags(Engine engine) {
        List<String> flags = new ArrayList<>(List.of(collectorFlag()));
        if (engine == Engine.GRAAL) {
            flags.add("--add-modules=jdk.internal.vm.ci");
            flags.add("--add-exports=java.base/jdk.internal.module=ALL-UNNAMED");
        } else if (engine == Engine.TRUFFLE_GRAAL) {
            flags.add("-XX:+UnlockExperimentalVMOptions");
            flags.add("-XX:+EnableJVMCI");
            flags.add("--upgrade-module-path=" + built("peer-compiler"));
            flags.add("--module-path=" + built("peer"));
            flags.add("--add-modules=org.graalvm.polyglot");
            flags.add("--enable-native-access=org.graalvm.truffle");
            flags.add("--sun-misc-unsafe-memory-access=allow");
        } else if (engine == Engine.TRUFFLE_INTERPRETER) {
            flags.add("-Dpolyglot.engine.WarnInterpreterOnly=false");
        }
        return flags;
    }

    /** Praline runs from the very jars that its launcher uses, so the launcher must have run first. */
    String classPath(Engine engine) throws IOException {
        if (engine.backend == null) {
            return withPeer(engine, HARNESS_CLASS_PATH);
        }
        Path home = root.resolve("target/launcher").resolve(engine == Engine.GRAAL ? "sl-graal" : "sl");
        String jars = Files.readString(home.resolve("class-path")).strip().replace("@", home + File.separator);
        return jars + File.pathSeparator + HARNESS_CLASS_PATH;
    }

    /** Adds what a user of {@code praline-polyglot} has: Truffle's API, with neither its runtime nor its languages. */
    String withGraalSdk(String classPath) {
        List<String> entries = new ArrayList<>(
                List.of(classPath, root.resolve("polyglot/target/classes").toString()));
        for (String jar : List.of("truffle-api", "polyglot", "collections", "nativeimage", "word")) {
            entries.add(built("peer/" + jar + ".jar").toString());
        }
        return String.join(File.pathSeparator, entries);
    }

    /** Returns the process that runs a program as a user would. */
    ProcessBuilder launcher(Engine engine, String argument) {
        if (!engine.isPeer()) {
            return praline("sl", engine, argument);
        }
        List<String> command = new ArrayList<>(List.of(java(engine).toString()));
        command.addAll(jvmFlags(engine));
        command.addAll(List.of("-cp", withPeer(engine, built("benchmarks.jar").toString())));
        command.add("dev.praline.benchmarks.PeerGuest");
        return process(engine, command, argument);
    }

    /** Returns the process that runs a program through a language's script in {@code bin}. */
    ProcessBuilder praline(String language, Engine engine, String argument) {
        List<String> command =
                new ArrayList<>(List.of(root.resolve("bin/" + language).toString()));
        // The bytecode back end is what a user gets without asking.
        if (!"bytecode".equals(engine.backend)) {
            command.add("--backend=" + engine.backend);
        }
        return process(engine, command, argument);
    }

    private ProcessBuilder process(Engine engine, List<String> command, String argument) {
        command.add(argument);
        ProcessBuilder process = new ProcessBuilder(command);
        process.environment().put("JAVA_HOME", jdk(engine).toString());
        process.environment().put("JAVA_OPTS", collector.equals("Serial") ? "" : collectorFlag());
        return process;
    }

    Path log(String name) throws IOException {
        return Files.createDirectories(output.resolve("logs")).resolve(name);
    }

    private String withPeer(Engine engine, String classPath) {
        return engine == Engine.TRUFFLE_INTERPRETER ? classPath + File.pathSeparator + built("peer/*") : classPath;
    }

    private String collectorFlag() {
        return "-XX:+Use" + collector + "GC";
    }

    private Path jdk(Engine engine) {
        return engine.jdk == 17 ? jdk17 : jdk25;
    }

    private Path built(String name) {
        return root.resolve("benchmarks/target").resolve(name);
    }
}
