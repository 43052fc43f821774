package dev.praline.nodes.standard;

import dev.praline.frame.VirtualFrame;

/** Where a function finds a cell: in a slot of its frame if it declared the variable, or else among those it was given. */
record CellAddress(boolean inFrame, int index) {
    @SuppressWarnings("NullAway") // The declaration, which fills the slot, runs before any use.
    Cell find(VirtualFrame frame) {
        return inFrame ? (Cell) frame.getObject(index) : ((Cell[]) frame.getArguments()[0])[index];
    }
}
