package dev.praline.tools.debug;

import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;

/** Sends what the program writes to the client's console. A write may end in the middle of a character. */
final class OutputEvents extends OutputStream {
    private final Editor editor;
    private final String category;
    private final CharsetDecoder decoder =
            StandardCharsets.UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
    private ByteBuffer unfinished = ByteBuffer.allocate(0);

    OutputEvents(Editor editor, String category) {
        this.editor = editor;
        this.category = category;
    }

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        unfinished = ByteBuffer.allocate(unfinished.remaining() + length)
                .put(unfinished)
                .put(bytes, offset, length)
                .flip();
        CharBuffer text = CharBuffer.allocate(unfinished.remaining());
        decoder.decode(unfinished, text, false);
        if (text.position() > 0) {
            editor.print(category, text.flip().toString());
        }
    }
}
