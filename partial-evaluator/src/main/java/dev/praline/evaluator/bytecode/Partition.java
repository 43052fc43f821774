package dev.praline.evaluator.bytecode;

import java.util.ArrayList;
import java.util.List;

/** Packs adjacent segments into pieces, one for each method, and finds where each piece can be entered. */
final class Partition {
    /** Half of HotSpot's limit, as C2 counts what it inlines against the same 8,000 bytes. */
    private static final int TARGET_BYTES = 4_000;

    /** A loop up to this size stays in one method. */
    private static final int WHOLE_LOOP_BYTES = 7_000;

    private final List<Segment> segments;

    /** The estimated bytes before each segment. */
    private final long[] offsets;

    private Partition(List<Segment> segments) {
        this.segments = segments;
        offsets = new long[segments.size() + 1];
        for (Segment segment : segments) {
            offsets[segment.index + 1] = offsets[segment.index] + segment.estimatedBytes;
        }
    }

    static List<List<Segment>> of(List<Segment> segments) {
        Partition partition = new Partition(segments);
        List<List<Segment>> pieces = partition.pack();
        partition.findEntries(pieces);
        return pieces;
    }

    /** Scales the estimates of a piece that came out too large, so that the next partition divides it. */
    static void correctEstimates(List<Segment> piece, int actualBytes) {
        if (piece.size() == 1) {
            throw new IllegalStateException(
                    "One segment of " + piece.get(0).block + " takes " + actualBytes + " bytes");
        }
        double estimated = 0;
        for (Segment segment : piece) {
            estimated += segment.estimatedBytes;
        }
        for (Segment segment : piece) {
            segment.estimatedBytes = (int) Math.ceil(segment.estimatedBytes * (actualBytes / estimated));
        }
    }

    private List<List<Segment>> pack() {
        List<List<Segment>> pieces = new ArrayList<>();
        int start = 0;
        while (start < segments.size()) {
            int end = groupEnd(start);
            while (end < segments.size() && bytes(start, groupEnd(end)) <= TARGET_BYTES) {
                end = groupEnd(end);
            }
            pieces.add(segments.subList(start, end));
            start = end;
        }
        return pieces;
    }

    /** The end of what should stay together from here on: a loop, or a segment and its dead ends. */
    private int groupEnd(int start) {
        int loopEnd = segments.get(start).loopEnd;
        if (loopEnd > 0 && bytes(start, loopEnd) <= WHOLE_LOOP_BYTES) {
            return loopEnd;
        }
        int end = start + 1;
        while (end < segments.size() && segments.get(end).attached && bytes(start, end + 1) <= TARGET_BYTES) {
            end++;
        }
        return end;
    }

    private long bytes(int from, int to) {
        return offsets[to] - offsets[from];
    }

    private void findEntries(List<List<Segment>> pieces) {
        for (int piece = 0; piece < pieces.size(); piece++) {
            List<Segment> members = pieces.get(piece);
            int end = members.get(0).index + members.size();
            for (Segment segment : members) {
                segment.piece = piece;
                // A loop that runs through other pieces loses its locals, even if its back edge is in this one.
                segment.entry = segment.index == 0 || segment.loopEnd > end;
            }
        }
        for (Segment segment : segments) {
            boolean tableDriven = segment.terminator != null && Operands.isTableDriven(segment.terminator);
            for (Segment successor : segment.successors) {
                successor.entry |= tableDriven || successor.piece != segment.piece;
            }
        }
        int region = 0;
        for (Segment segment : segments) {
            region = segment.entry ? segment.index : region;
            segment.region = region;
        }
    }
}
