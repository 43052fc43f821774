package dev.praline.script;

import dev.praline.embed.Context;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.function.Function;
import javax.script.ScriptContext;
import org.jspecify.annotations.Nullable;

/** Joins a context's byte streams, in UTF-8, to the reader and writers of whichever script context it last ran with. */
final class ScriptStreams {
    private static final int BUFFER_SIZE = 512;

    @Nullable
    ScriptContext current;

    Context.Builder connect(Context.Builder builder) {
        return builder.in(new Input())
                .out(new Output(ScriptContext::getWriter))
                .err(new Output(ScriptContext::getErrorWriter));
    }

    private final class Input extends InputStream {
        private ByteBuffer pending = ByteBuffer.allocate(0);

        @Override
        public int read() throws IOException {
            return fill() ? pending.get() & 0xff : -1;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            if (length > 0 && !fill()) {
                return -1;
            }
            int count = Math.min(length, pending.remaining());
            pending.get(bytes, offset, count);
            return count;
        }

        /** Takes one code point at a time, so that the reader keeps what the script does not ask for. */
        private boolean fill() throws IOException {
            Reader reader = current == null ? null : current.getReader();
            int first = pending.hasRemaining() || reader == null ? -1 : reader.read();
            if (reader != null && first >= 0) {
                StringBuilder text = new StringBuilder().append((char) first);
                int second = Character.isHighSurrogate((char) first) ? reader.read() : -1;
                pending =
                        StandardCharsets.UTF_8.encode(CharBuffer.wrap(second < 0 ? text : text.append((char) second)));
            }
            return pending.hasRemaining();
        }
    }

    private final class Output extends OutputStream {
        private final Function<ScriptContext, @Nullable Writer> choice;
        private final CharsetDecoder decoder =
                StandardCharsets.UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);

        /** Between writes, it holds the start of a character whose end is yet to come. */
        private final ByteBuffer pending = ByteBuffer.allocate(BUFFER_SIZE);

        Output(Function<ScriptContext, @Nullable Writer> choice) {
            this.choice = choice;
        }

        private Writer writer() {
            Writer writer = current == null ? null : choice.apply(current);
            return writer == null ? Writer.nullWriter() : writer;
        }

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
            for (int done = 0; done < length; ) {
                int count = Math.min(length - done, pending.remaining());
                CharBuffer text = CharBuffer.allocate(pending.position() + count);
                decoder.decode(pending.put(bytes, offset + done, count).flip(), text, false);
                pending.compact();
                writer().write(text.array(), 0, text.position());
                done += count;
            }
        }

        @Override
        public void flush() throws IOException {
            writer().flush();
        }
    }
}
