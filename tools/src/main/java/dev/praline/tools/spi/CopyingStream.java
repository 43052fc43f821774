package dev.praline.tools.spi;

import java.io.IOException;
import java.io.OutputStream;

/** Passes bytes on, and gives a tool a copy of them. */
final class CopyingStream extends OutputStream {
    private final OutputStream target;
    private volatile OutputStream copy = OutputStream.nullOutputStream();

    CopyingStream(OutputStream target) {
        this.target = target;
    }

    void copyTo(OutputStream stream) {
        copy = stream;
    }

    @Override
    public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        target.write(bytes, offset, length);
        copy.write(bytes, offset, length);
    }

    @Override
    public void flush() throws IOException {
        target.flush();
    }
}
