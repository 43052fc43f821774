package dev.praline.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A SimpleLanguage program whose function {@code run} returns {@code expected}.
 *
 * @param heldOut whether it is one of those that nobody tunes to
 */
public record Workload(String name, boolean heldOut, long expected) {
    public static List<Workload> all() {
        return Stream.concat(inFolder(false), inFolder(true)).toList();
    }

    public static Workload named(String name) {
        return all().stream()
                .filter(workload -> workload.name.equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("There is no workload '" + name + "' among " + all()));
    }

    public String source() {
        return read(heldOut, name + ".sl");
    }

    /** Returns a whole program that prints the result of each of its runs. */
    public String program(int runs) {
        return source() + "function main() { i = 0; while (i < " + runs + ") { println(run()); i = i + 1; } }\n";
    }

    public void check(long result) {
        if (result != expected) {
            throw new IllegalStateException(name + " gave " + result + " instead of " + expected);
        }
    }

    @Override
    public String toString() {
        return name;
    }

    private static Stream<Workload> inFolder(boolean heldOut) {
        return read(heldOut, "results.tsv")
                .lines()
                .map(line -> line.split("\t", 2))
                .map(fields -> new Workload(fields[0], heldOut, Long.parseLong(fields[1])));
    }

    private static String read(boolean heldOut, String file) {
        return read((heldOut ? "/held-out/" : "/workloads/") + file);
    }

    static String read(String path) {
        try (InputStream in = Objects.requireNonNull(Workload.class.getResourceAsStream(path), path)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
