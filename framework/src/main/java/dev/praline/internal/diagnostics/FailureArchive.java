package dev.praline.internal.diagnostics;

import dev.praline.internal.runtime.CompilationEvent;
import dev.praline.internal.runtime.EngineListener;
import dev.praline.internal.runtime.RuntimeOptions;
import dev.praline.options.OptionValues;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** Saves an engine's failed compilations into one zip file, which is whole at every moment. */
final class FailureArchive implements EngineListener {
    private static final int MAX_FAILURES = 10;
    private static final int RECENT_EVENTS = 200;

    private final OptionValues options;
    private final PrintStream log;

    /** Has a lock of its own, so that guest threads never wait for the archive. */
    private final Deque<CompilationEvent> recent = new ArrayDeque<>();

    private @Nullable Path archive;
    private int failures;

    FailureArchive(OptionValues options, PrintStream log) {
        this.options = options;
        this.log = log;
    }

    @Override
    public void onEvent(CompilationEvent event) {
        List<CompilationEvent> before;
        synchronized (recent) {
            if (recent.size() == RECENT_EVENTS) {
                recent.removeFirst();
            }
            recent.addLast(event);
            before = event instanceof CompilationEvent.Failed ? List.copyOf(recent) : List.of();
        }
        if (event instanceof CompilationEvent.Failed failed) {
            save(failed, before);
        }
    }

    /** Keeps the process from ending while a failure is being saved. */
    @Override
    public synchronized void onClose() {}

    private synchronized void save(CompilationEvent.Failed failed, List<CompilationEvent> before) {
        log.println("[praline] " + failed);
        if (++failures > MAX_FAILURES) {
            return;
        }
        try {
            Path path = append("failure-" + failures + "/", FailureFiles.of(failed, before, options));
            log.println("[praline] Saved what a bug report needs in " + path + ". It holds guest source."
                    + (failures == MAX_FAILURES ? " Further failures are not added." : ""));
        } catch (IOException | RuntimeException e) {
            log.println("[praline] Could not save the archive for a bug report: " + e);
        }
    }

    /** A temporary file has a new name, and only its owner can read it. */
    private Path append(String folder, Map<String, byte[]> files) throws IOException {
        String dumps = options.get(RuntimeOptions.DUMP);
        Path directory = Path.of(dumps.isEmpty() ? System.getProperty("java.io.tmpdir") : dumps);
        Path next = Files.createTempFile(directory.toAbsolutePath(), "praline-failure-", ".zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(next))) {
            if (archive != null && Files.exists(archive)) {
                copyEntries(archive, zip);
            }
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(folder + file.getKey()));
                zip.write(file.getValue());
            }
        } catch (IOException e) {
            Files.deleteIfExists(next);
            throw e;
        }
        archive = archive == null ? next : Files.move(next, archive, StandardCopyOption.ATOMIC_MOVE);
        return archive;
    }

    private static void copyEntries(Path from, ZipOutputStream to) throws IOException {
        try (ZipInputStream earlier = new ZipInputStream(Files.newInputStream(from))) {
            for (ZipEntry entry = earlier.getNextEntry(); entry != null; entry = earlier.getNextEntry()) {
                to.putNextEntry(new ZipEntry(entry.getName()));
                earlier.transferTo(to);
            }
        }
    }
}
