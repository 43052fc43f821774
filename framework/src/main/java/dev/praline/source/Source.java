package dev.praline.source;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A named text in one guest language. A byte order mark at its start is not part of it. */
public final class Source {
    /** The size of the largest file that is read. */
    public static final int MAX_FILE_BYTES = 256 << 20;

    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private final String language;
    private final String characters;
    private final String name;
    private final @Nullable String path;
    private final boolean interactive;

    /** Made on first use, as most runs never ask for a line. Immutable, so a race only repeats the work. */
    private @Nullable LineTable lines;

    private Source(Builder builder) {
        String text = builder.characters;
        this.language = builder.language;
        this.characters = text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
        this.name = builder.name;
        this.path = builder.path;
        this.interactive = builder.interactive;
    }

    /** Takes a text that is not from a file. Messages show the name. */
    public static Builder newBuilder(String language, CharSequence characters, String name) {
        return new Builder(language, characters.toString(), name, null);
    }

    /**
     * Reads a file. The source is named after the file's base name.
     *
     * @throws java.nio.charset.CharacterCodingException if the file is not UTF-8
     */
    public static Builder newBuilder(String language, Path file) throws IOException {
        if (Files.size(file) > MAX_FILE_BYTES) {
            throw new IOException("the file is larger than " + (MAX_FILE_BYTES >> 20) + " MB");
        }
        return new Builder(language, Files.readString(file), String.valueOf(file.getFileName()), file.toString());
    }

    /** The id of the language that the text is written in. */
    public String getLanguage() {
        return language;
    }

    /** The name that messages show. */
    public String getName() {
        return name;
    }

    /** The file that the text came from, if any. */
    public @Nullable String getPath() {
        return path;
    }

    /** Whether it was typed at a prompt. A language may then take less than a program, and give its last value. */
    public boolean isInteractive() {
        return interactive;
    }

    public String getCharacters() {
        return characters;
    }

    /** The text of one line, without its line end. */
    public String getCharacters(int line) {
        return characters.substring(lines().start(line), lines().end(line));
    }

    public int getLength() {
        return characters.length();
    }

    /** The number of lines. What follows the last line end counts as a line even if it is empty. */
    public int getLineCount() {
        return lines().count();
    }

    /** The line of an index. The index just past the text is allowed. */
    public int getLineNumber(int index) {
        return lines().lineOf(Objects.checkIndex(index, getLength() + 1));
    }

    /** The column of an index. The index just past the text is allowed. */
    public int getColumnNumber(int index) {
        return index - getLineStartOffset(getLineNumber(index)) + 1;
    }

    /** The index of a line's first character. */
    public int getLineStartOffset(int line) {
        return lines().start(line);
    }

    /** The section of this many characters from the index on. */
    public SourceSection createSection(int index, int length) {
        return new SourceSection(this, Objects.checkFromIndexSize(index, length, getLength()), length);
    }

    /** The section that covers one line, without its line end. */
    public SourceSection createSection(int line) {
        int start = lines().start(line);
        return createSection(start, lines().end(line) - start);
    }

    private LineTable lines() {
        LineTable table = lines;
        if (table == null) {
            table = new LineTable(characters);
            lines = table;
        }
        return table;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Source that
                && language.equals(that.language)
                && name.equals(that.name)
                && Objects.equals(path, that.path)
                && interactive == that.interactive
                && characters.equals(that.characters);
    }

    @Override
    public int hashCode() {
        return 31 * name.hashCode() + characters.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }

    /** Collects the parts of a {@link Source}. */
    public static final class Builder {
        private final String language;
        private final String characters;
        private @Nullable String path;
        private String name;
        private boolean interactive;

        private Builder(String language, String characters, String name, @Nullable String path) {
            this.language = language;
            this.characters = characters;
            this.name = name;
            this.path = path;
        }

        public Builder name(String newName) {
            name = newName;
            return this;
        }

        /** Names the file of a text that was read already. */
        public Builder path(@Nullable String newPath) {
            path = newPath;
            return this;
        }

        /** See {@link Source#isInteractive}. */
        public Builder interactive(boolean typed) {
            interactive = typed;
            return this;
        }

        public Source build() {
            return new Source(this);
        }
    }
}
