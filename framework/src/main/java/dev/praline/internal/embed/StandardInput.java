package dev.praline.internal.embed;

import dev.praline.internal.runtime.Safepoints;
import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/**
 * The process's standard input, which no interrupt can wake a reader of. So another thread does the waiting. It only
 * peeks, and a read that is given up loses nothing.
 */
public final class StandardInput extends FilterInputStream {
    /** The peek that is under way. It holds the stream's lock, so every context must wait for this one. */
    private static @Nullable Peek peek;

    private StandardInput(InputStream in) {
        super(in);
    }

    /** The stream, with reads that end when the guest is stopped if it is the process's standard input. */
    public static InputStream stoppable(InputStream stream) {
        return stream == System.in && stream instanceof BufferedInputStream ? new StandardInput(stream) : stream;
    }

    @Override
    public int read() throws IOException {
        return awaitInput() ? in.read() : -1;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        return length == 0 || awaitInput() ? in.read(bytes, offset, length) : -1;
    }

    /** Returns false at the end of the input, which a terminal reports only once. */
    private boolean awaitInput() throws IOException {
        Peek awaited = peekUnlessReady(in);
        try {
            return awaited == null || awaited.result.get();
        } catch (InterruptedException e) {
            Safepoints.poll(null);
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        } catch (ExecutionException e) {
            throw new IOException(Objects.requireNonNull(e.getCause()).getMessage(), e.getCause());
        }
    }

    private static synchronized @Nullable Peek peekUnlessReady(InputStream in) throws IOException {
        if (peek == null || peek.result.isDone() || peek.in != in) {
            peek = in.available() > 0 ? null : new Peek(in).start();
        }
        return peek;
    }

    private static final class Peek implements Callable<Boolean> {
        final InputStream in;
        final FutureTask<Boolean> result = new FutureTask<>(this);

        Peek(InputStream in) {
            this.in = in;
        }

        Peek start() {
            Thread thread = new Thread(null, result, "Praline input", 0, false);
            thread.setDaemon(true);
            thread.setContextClassLoader(null);
            thread.start();
            return this;
        }

        @Override
        public Boolean call() throws IOException {
            in.mark(1);
            boolean hasInput = in.read() >= 0;
            in.reset();
            return hasInput;
        }
    }
}
