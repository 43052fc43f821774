package dev.praline.strings;

import org.jspecify.annotations.Nullable;

/**
 * An array that several strings share, each covering a part of the range from {@link #start} to {@link #end}. That
 * range never changes. The string that touches one end of it may claim the free room there, once.
 *
 * <p>Only the thread that made a buffer extends it, which spares every append an atomic instruction. Other threads
 * read it through the final fields of a string, which was constructed after its characters were written.
 */
final class Buffer implements Content {
    private static final long NO_THREAD = -1;
    private static final int CLOSED = -1;

    final char[] chars;
    private final long owner;
    private int start;
    private int end;

    /** Where the first string was put. */
    private final int origin;

    /** The latest Java string that was made from {@link #origin} on. Any thread's will do. */
    private @Nullable String text;

    Buffer(String text) {
        this(text.toCharArray());
        this.text = text;
    }

    /** Wraps a full array. */
    Buffer(char[] chars) {
        this.chars = chars;
        this.owner = NO_THREAD;
        this.origin = 0;
    }

    /** Makes a buffer whose {@code length} characters after {@code roomBefore} the caller is about to write. */
    Buffer(int roomBefore, int length, int roomAfter) {
        this.chars = new char[roomBefore + length + roomAfter];
        this.owner = currentThread();
        this.origin = roomBefore;
        this.start = roomBefore;
        this.end = roomBefore + length;
    }

    String toJavaString(int offset, int length) {
        if (offset != origin) {
            return new String(chars, offset, length);
        }
        String known = text;
        if (known == null || known.length() != length) {
            known = new String(chars, offset, length);
            text = known;
        }
        return known;
    }

    /** An id, as a reference would keep the thread and its class loader alive. */
    private static long currentThread() {
        return Thread.currentThread().getId();
    }

    /** Claims {@code count} characters from {@code position} on, if they are free and this thread's. */
    boolean claimAfter(int position, int count) {
        if (position != end || count > chars.length - position || owner != currentThread()) {
            return false;
        }
        end = position + count;
        return true;
    }

    /** Claims the {@code count} characters before {@code position}, if they are free and this thread's. */
    boolean claimBefore(int position, int count) {
        if (position != start || count > position || owner != currentThread()) {
            return false;
        }
        start = position - count;
        return true;
    }

    /** Grants the string that ends at {@code position} a copy into a larger buffer, once, so that copies amortize. */
    boolean claimSuccessor(int position) {
        if (position != end || owner != currentThread()) {
            return false;
        }
        end = CLOSED;
        return true;
    }
}
