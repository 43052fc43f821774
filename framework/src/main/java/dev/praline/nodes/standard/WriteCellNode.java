package dev.praline.nodes.standard;

import dev.praline.frame.VirtualFrame;

/** Assigns to a captured variable. A declaration first makes a new cell, so that its value can capture it. */
final class WriteCellNode extends AssignmentNode {
    private final CellAddress address;
    private final boolean declares;

    WriteCellNode(CellAddress address, boolean declares, ExpressionNode value) {
        super(value);
        this.address = address;
        this.declares = declares;
    }

    @Override
    protected Object locate(VirtualFrame frame) {
        if (declares) {
            frame.setObject(address.index(), new Cell());
        }
        return address.find(frame);
    }

    @Override
    protected void storeObject(Object cell, Object stored) {
        ((Cell) cell).content = stored;
    }

    @Override
    protected void storeLong(Object cell, long stored) {
        ((Cell) cell).setBits(Cell.LONG, stored);
    }

    @Override
    protected void storeDouble(Object cell, double stored) {
        ((Cell) cell).setBits(Cell.DOUBLE, Double.doubleToRawLongBits(stored));
    }
}
