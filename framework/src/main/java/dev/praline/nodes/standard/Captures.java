package dev.praline.nodes.standard;

import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.ExplodeLoop;
import java.util.List;

/** The variables of enclosing functions that a function uses. */
public final class Captures {
    private static final Cell[] NONE = {};

    @CompilationFinal(dimensions = 1)
    private final CellAddress[] addresses;

    Captures(List<CellAddress> addresses) {
        this.addresses = addresses.toArray(new CellAddress[0]);
    }

    /**
     * The cells for a new closure, from the frame of the enclosing function. Keep them in a final field, marked
     * {@code @CompilationFinal(dimensions = 1)}, and pass them as argument 0 of each call.
     */
    @ExplodeLoop
    public Cell[] collect(VirtualFrame frame) {
        if (addresses.length == 0) {
            return NONE;
        }
        Cell[] cells = new Cell[addresses.length];
        for (int i = 0; i < addresses.length; i++) {
            cells[i] = addresses[i].find(frame);
        }
        return cells;
    }
}
