package dev.praline.evaluator.dump;

import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Writes one part of a dump to every outlet, from its first byte on. An outlet that fails is reported and left out. */
final class Fanout extends OutputStream {
    private interface Step {
        void on(OutputStream stream) throws IOException;
    }

    private final List<Outlet> outlets;
    private final String extension;
    private final Consumer<String> complaints;
    private final Map<OutputStream, Outlet> streams = new LinkedHashMap<>();
    private boolean opened;

    Fanout(List<Outlet> outlets, String extension, Consumer<String> complaints) {
        this.outlets = outlets;
        this.extension = extension;
        this.complaints = complaints;
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes) {
        write(bytes, 0, bytes.length);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        if (!opened) {
            opened = true;
            outlets.forEach(this::open);
        }
        forEach(stream -> stream.write(bytes, offset, length));
    }

    @Override
    public void close() {
        forEach(OutputStream::close);
        streams.clear();
    }

    private void open(Outlet outlet) {
        try {
            streams.put(outlet.open(extension), outlet);
        } catch (IOException e) {
            complain(outlet, e);
        }
    }

    private void forEach(Step step) {
        for (Map.Entry<OutputStream, Outlet> entry : Map.copyOf(streams).entrySet()) {
            try {
                step.on(entry.getKey());
            } catch (IOException e) {
                complain(entry.getValue(), e);
                abandon(entry.getKey());
            }
        }
    }

    private void abandon(OutputStream broken) {
        streams.remove(broken);
        try {
            broken.close();
        } catch (IOException e) {
            // Its first failure was reported.
        }
    }

    private void complain(Outlet outlet, IOException failure) {
        complaints.accept("cannot dump to " + outlet + ": " + Dumps.describe(failure));
    }
}
