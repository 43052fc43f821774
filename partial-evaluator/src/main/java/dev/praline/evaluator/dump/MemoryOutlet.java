package dev.praline.evaluator.dump;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.Map;

/** Keeps a dump as bytes by file name. A part that is too long is cut off, and reads as far as it goes. */
record MemoryOutlet(Map<String, byte[]> files) implements Outlet {
    private static final int MAX_BYTES = 32 << 20;

    @Override
    public OutputStream open(String extension) {
        return new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int offset, int length) {
                super.write(bytes, offset, Math.min(length, MAX_BYTES - count));
            }

            @Override
            public void close() {
                files.put("graphs" + extension, toByteArray());
            }
        };
    }
}
