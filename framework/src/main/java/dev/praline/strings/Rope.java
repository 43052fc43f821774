package dev.praline.strings;

import java.util.ArrayDeque;
import java.util.Deque;

/** A concatenation, or a copy of a long Java string, that is put off until someone reads its characters. */
final class Rope implements Content {
    private record Halves(GuestString left, GuestString right) {}

    /** The halves or Java string, or the flat string that replaced them. A race only repeats the work. */
    private Object state;

    Rope(GuestString left, GuestString right) {
        state = new Halves(left, right);
    }

    Rope(String original) {
        state = original;
    }

    Object state() {
        return state;
    }

    /** Returns the flat form of a string if it has one already, and otherwise the string. */
    static GuestString resolve(GuestString string) {
        return string.content instanceof Rope rope && rope.state instanceof GuestString flat ? flat : string;
    }

    /** Returns an equal string whose content is a buffer. */
    static GuestString flatten(GuestString string) {
        if (!(string.content instanceof Rope rope)) {
            return string;
        }
        if (rope.state instanceof GuestString flat) {
            return flat;
        }
        if (rope.state instanceof String original) {
            GuestString flat = new GuestString(new Buffer(original), 0, string.length, string.digest);
            rope.state = flat;
            return flat;
        }
        // With room at both ends, a loop that reads a string between extending it does not copy it each time.
        int room = string.length / 4;
        Buffer buffer = new Buffer(room, string.length, room);
        copy(string, buffer.chars, room);
        GuestString flat = new GuestString(buffer, room, string.length, string.digest);
        rope.state = flat;
        return flat;
    }

    /** Copies the characters of any string. A rope can be millions deep, so this does not recurse. */
    private static void copy(GuestString string, char[] target, int position) {
        Deque<GuestString> pending = new ArrayDeque<>();
        for (GuestString next = string; next != null; next = pending.poll()) {
            Object part = next.content instanceof Rope rope ? rope.state : next;
            if (part instanceof Halves halves) {
                pending.push(halves.right());
                pending.push(halves.left());
            } else if (part instanceof String original) {
                original.getChars(0, next.length, target, position);
                position += next.length;
            } else {
                ((GuestString) part).copyTo(target, position);
                position += next.length;
            }
        }
    }
}
