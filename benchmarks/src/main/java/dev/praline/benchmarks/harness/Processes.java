package dev.praline.benchmarks.harness;

import dev.praline.benchmarks.Engine;
import dev.praline.benchmarks.PeerGuest;
import dev.praline.benchmarks.Workload;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Times whole processes from the outside. */
record Processes(Installation installation) {
    static final int COLD_RUNS = 20;

    private static final int TIMEOUT_MINUTES = 10;

    /** A process that ended well, and the log of its output. */
    record Finished(double millis, Path out) {
        List<String> lines() throws IOException {
            return Files.readAllLines(out);
        }

        double millisIfOutputIs(List<String> expected) throws IOException, MeasurementException {
            if (!lines().equals(expected)) {
                throw new MeasurementException("Wrong output. See " + out);
            }
            return millis;
        }
    }

    double cold(Engine engine, Workload workload) throws IOException, InterruptedException, MeasurementException {
        Path program = Files.writeString(installation.log(workload.name() + ".sl"), workload.program(COLD_RUNS));
        List<String> results = Collections.nCopies(COLD_RUNS, Long.toString(workload.expected()));
        return millis(engine, program.toString(), "cold-" + workload.name(), results);
    }

    double hello(Engine engine) throws IOException, InterruptedException, MeasurementException {
        return millis(engine, helloProgram(""), "hello", List.of("Hello"));
    }

    void provePeerCompiles() throws IOException, InterruptedException, MeasurementException {
        millis(Engine.TRUFFLE_GRAAL, PeerGuest.PROVE_COMPILATION, "proof", List.of());
    }

    /** Returns hello world's peak resident megabytes, read while it waits for input. Only Linux tells. */
    OptionalDouble helloMegabytes(Engine engine) throws IOException, InterruptedException {
        Process process = installation
                .launcher(engine, helloProgram("readln();"))
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        CompletableFuture.delayedExecutor(1, TimeUnit.MINUTES).execute(process::destroyForcibly);
        try (BufferedReader out = process.inputReader()) {
            Path status = Path.of("/proc/" + process.pid() + "/status");
            if (!"Hello".equals(out.readLine()) || !Files.exists(status)) {
                return OptionalDouble.empty();
            }
            return Files.readAllLines(status).stream()
                    .filter(line -> line.startsWith("VmHWM:"))
                    .mapToDouble(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024.0)
                    .findFirst();
        } finally {
            process.destroyForcibly().waitFor();
        }
    }

    private String helloProgram(String rest) throws IOException {
        String program = "function main() { println(\"Hello\"); " + rest + " }\n";
        return Files.writeString(installation.log("hello.sl"), program).toString();
    }

    private double millis(Engine engine, String argument, String name, List<String> expected)
            throws IOException, InterruptedException, MeasurementException {
        return run(installation.launcher(engine, argument), name + "-" + engine).millisIfOutputIs(expected);
    }

    /** Runs a process that must succeed, with its two streams in logs of this name. */
    Finished run(ProcessBuilder builder, String name) throws IOException, InterruptedException, MeasurementException {
        Path out = installation.log(name + ".out");
        Path err = installation.log(name + ".err");
        builder.redirectOutput(out.toFile()).redirectError(err.toFile());
        long start = System.nanoTime();
        Process process = builder.start();
        if (!process.waitFor(TIMEOUT_MINUTES, TimeUnit.MINUTES)) {
            process.destroyForcibly();
            throw new MeasurementException("Still running after " + TIMEOUT_MINUTES + " minutes. See " + err);
        }
        double millis = (System.nanoTime() - start) / 1e6;
        if (process.exitValue() != 0) {
            throw new MeasurementException("Exit status " + process.exitValue() + ". See " + err);
        }
        return new Finished(millis, out);
    }
}
