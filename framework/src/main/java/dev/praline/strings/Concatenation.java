package dev.praline.strings;

import org.jspecify.annotations.Nullable;

/**
 * Joins strings in amortized constant time. A short piece is written into the free room beside the other string;
 * where there is none, a short result is copied and a long one becomes a {@link Rope}.
 *
 * <p>Characters are always written before the string that covers them is constructed.
 */
final class Concatenation {
    /** The longest string that is copied rather than linked, and is hashed at once. Every rope is longer. */
    static final int SHORT = 128;

    private static final int MIN_ROOM = 8;

    private Concatenation() {}

    static GuestString concat(GuestString left, GuestString right) {
        if (left.length == 0 || right.length == 0) {
            return left.length == 0 ? right : left;
        }
        int length = checkedLength(left, right.length);
        if (right.length <= SHORT) {
            GuestString head = withRoomAfter(left, right.length);
            if (head != null) {
                right.copyTo(head.chars(), head.offset + head.length);
                return new GuestString(head.content, head.offset, length, Digests.ofJoined(left, right));
            }
        } else if (left.length <= SHORT) {
            GuestString tail = Rope.resolve(right);
            if (tail.content instanceof Buffer buffer && buffer.claimBefore(tail.offset, left.length)) {
                left.copyTo(buffer.chars, tail.offset - left.length);
                return new GuestString(buffer, tail.offset - left.length, length, length);
            }
        }
        return new GuestString(new Rope(left, right), 0, length, length);
    }

    static GuestString concat(GuestString left, long number) {
        int count = Decimal.length(number);
        int length = checkedLength(left, count);
        GuestString head = withRoomAfter(left, count);
        if (head == null) {
            return concat(left, GuestString.fromLong(number));
        }
        Decimal.write(number, head.chars(), head.offset + length);
        int digest =
                length > SHORT ? length : Digests.extend(left.digest, head.chars(), head.offset + left.length, count);
        return new GuestString(head.content, head.offset, length, digest);
    }

    /** Returns an equal flat string after which {@code count} characters are claimed, if that is cheap. */
    private static @Nullable GuestString withRoomAfter(GuestString string, int count) {
        GuestString head = Rope.resolve(string);
        if (!(head.content instanceof Buffer buffer)) {
            return null;
        }
        int end = head.offset + head.length;
        if (buffer.claimAfter(end, count)) {
            return head;
        }
        return head.length <= SHORT || buffer.claimSuccessor(end) ? copyWithRoom(head, count) : null;
    }

    private static GuestString copyWithRoom(GuestString head, int count) {
        int length = head.length + count;
        Buffer larger =
                new Buffer(0, length, Math.min(Math.max(head.length, MIN_ROOM), GuestString.MAX_LENGTH - length));
        head.copyTo(larger.chars, 0);
        return new GuestString(larger, 0, head.length, head.digest);
    }

    private static int checkedLength(GuestString left, int added) {
        if (added > GuestString.MAX_LENGTH - left.length) {
            throw new StringTooLongException();
        }
        return left.length + added;
    }
}
