package dev.praline.source;

import java.util.Arrays;

/** Where each line of a text starts. A line ends with LF, CRLF or CR. */
final class LineTable {
    private final String text;
    private final int[] starts;

    LineTable(String text) {
        int[] found = new int[16];
        int count = 1;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1))) {
                if (count == found.length) {
                    found = Arrays.copyOf(found, count * 2);
                }
                found[count++] = i + 1;
            }
        }
        this.text = text;
        this.starts = Arrays.copyOf(found, count);
    }

    int count() {
        return starts.length;
    }

    int lineOf(int index) {
        int position = Arrays.binarySearch(starts, index);
        return position >= 0 ? position + 1 : -position - 1;
    }

    int start(int line) {
        if (line < 1 || line > starts.length) {
            throw new IndexOutOfBoundsException("No line " + line + " in a text of " + starts.length + " lines");
        }
        return starts[line - 1];
    }

    /** The index of the line's line end, or of the end of the text. */
    int end(int line) {
        if (line == starts.length) {
            return text.length();
        }
        int next = start(line + 1);
        return text.startsWith("\r\n", next - 2) ? next - 2 : next - 1;
    }
}
