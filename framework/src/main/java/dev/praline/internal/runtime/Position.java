package dev.praline.internal.runtime;

import java.util.List;

/**
 * Where one activation is. Compiled code mixes the instructions of the functions that it has inlined, so a stretch of
 * it has a share for each. A stretch with a call has one share.
 */
public record Position(List<Share> shares, boolean compiled) {
    /**
     * One function's part of a stretch.
     *
     * @param calls the activation's own target, and then the inlined ones down to the function
     * @param weight the estimated cost of its instructions, relative to that of the other shares
     */
    public record Share(List<Target> calls, int weight) {}

    /** A position in one function. */
    public static Position in(List<Target> calls, boolean compiled) {
        return new Position(List.of(new Share(calls, 1)), compiled);
    }
}
