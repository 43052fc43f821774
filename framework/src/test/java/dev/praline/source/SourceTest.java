package dev.praline.source;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourceTest {
    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void findsLinesWhateverEndsThem(String lineEnd) {
        Source source = source(String.join(lineEnd, "one", "", "a two", ""));
        SourceSection two = source.createSection(source.getCharacters().indexOf("two"), 3);
        assertEquals("t:3:3", two.toString());
        assertEquals(List.of(3, 5), List.of(two.getEndLine(), two.getEndColumn()));
        assertEquals(
                List.of("one", "", "a two", ""),
                IntStream.rangeClosed(1, source.getLineCount())
                        .mapToObj(source::getCharacters)
                        .toList());
    }

    @Test
    void anEmptySectionMayStandAtTheEnd() {
        assertEquals("t:2:1", source("a\n").createSection(2, 0).toString());
        assertThrows(IndexOutOfBoundsException.class, () -> source("a").createSection(1, 1));
        assertThrows(IndexOutOfBoundsException.class, () -> source("a").createSection(2));
    }

    @Test
    void aByteOrderMarkIsNotPartOfAFile(@TempDir Path folder) throws IOException {
        Source source = Source.newBuilder("x", Files.writeString(folder.resolve("a.x"), "\uFEFFé"))
                .build();
        assertEquals("é", source.getCharacters());
        assertEquals("a.x", source.getName());
    }

    @Test
    void refusesAHugeFileWithoutReadingIt(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("huge.x");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(Source.MAX_FILE_BYTES + 1L);
        }
        IOException error = assertThrows(IOException.class, () -> Source.newBuilder("x", file));
        assertEquals("the file is larger than 256 MB", error.getMessage());
    }

    private static Source source(String text) {
        return Source.newBuilder("x", text, "t").build();
    }
}
