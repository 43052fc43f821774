package dev.praline.benchmarks;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Value;

/** A program in Oracle's SimpleLanguage on Truffle. */
public final class PeerGuest implements Guest {
    /** The argument that makes {@link #main} fail unless Truffle compiles. */
    public static final String PROVE_COMPILATION = "--prove-compilation";

    private static final String LANGUAGE = "sl";
    private static final long PROOF_NANOS = TimeUnit.SECONDS.toNanos(60);

    private final ByteArrayOutputStream trace = new ByteArrayOutputStream();
    private final boolean compiling;
    private final Context context;
    private final Value run;

    PeerGuest(String program, boolean compiling) {
        this.compiling = compiling;
        Context.Builder builder = Context.newBuilder(LANGUAGE);
        if (compiling) {
            // A Truffle without a compiler does not have this option, and refuses it.
            builder.option("engine.TraceCompilation", "true").logHandler(trace);
        }
        context = builder.build();
        context.eval(LANGUAGE, program);
        run = context.getBindings(LANGUAGE).getMember("run");
    }

    /** The peer's launcher: runs the file that is its argument. */
    public static void main(String[] arguments) throws IOException {
        if (arguments[0].equals(PROVE_COMPILATION)) {
            proveCompilation();
            return;
        }
        try (Context context = Context.create(LANGUAGE)) {
            context.eval(LANGUAGE, Files.readString(Path.of(arguments[0])));
        }
    }

    private static void proveCompilation() {
        try (PeerGuest guest = new PeerGuest("function run() { return 1; }", true)) {
            long start = System.nanoTime();
            while (!guest.hasCompiled() && System.nanoTime() - start < PROOF_NANOS) {
                guest.run();
            }
        }
    }

    private boolean hasCompiled() {
        return trace.toString(StandardCharsets.UTF_8).contains("opt done");
    }

    @Override
    public long run() {
        return run.execute().asLong();
    }

    @Override
    public void close() {
        context.close();
        if (compiling && !hasCompiled()) {
            throw new IllegalStateException(
                    "Truffle compiled nothing. Its trace:\n" + trace.toString(StandardCharsets.UTF_8));
        }
    }
}
