package dev.praline.source;

import org.jspecify.annotations.Nullable;

/** A stretch of a {@link Source}, made by {@link Source#createSection(int, int)}. */
public final class SourceSection {
    private final Source source;
    private final int index;
    private final int length;

    SourceSection(Source source, int index, int length) {
        this.source = source;
        this.index = index;
        this.length = length;
    }

    public Source getSource() {
        return source;
    }

    /** The index of the first character, from 0. */
    public int getCharIndex() {
        return index;
    }

    public int getCharLength() {
        return length;
    }

    /** The index just past the section. */
    public int getCharEndIndex() {
        return index + length;
    }

    /** The line of the first character, from 1. */
    public int getStartLine() {
        return source.getLineNumber(index);
    }

    /** The column of the first character, from 1. */
    public int getStartColumn() {
        return source.getColumnNumber(index);
    }

    /** The line of the last character, or of the start if the section is empty. */
    public int getEndLine() {
        return source.getLineNumber(lastIndex());
    }

    /** The column of the last character, or of the start if the section is empty. */
    public int getEndColumn() {
        return source.getColumnNumber(lastIndex());
    }

    public String getCharacters() {
        return source.getCharacters().substring(index, index + length);
    }

    private int lastIndex() {
        return index + Math.max(length - 1, 0);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SourceSection that
                && index == that.index
                && length == that.length
                && source.equals(that.source);
    }

    @Override
    public int hashCode() {
        return 31 * (31 * source.hashCode() + index) + length;
    }

    /** The position as {@code name:line:column}. */
    @Override
    public String toString() {
        return source.getName() + ":" + getStartLine() + ":" + getStartColumn();
    }
}
