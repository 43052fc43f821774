package dev.praline.nodes.standard;

import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.dsl.DslSupport;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.UnexpectedResultException;
import java.util.List;

/** Reads a captured variable. */
final class ReadCellNode extends ExpressionNode {
    private final CellAddress address;

    @CompilationFinal
    private int seen = Kinds.NONE;

    ReadCellNode(CellAddress address) {
        this.address = address;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        return read(address.find(frame));
    }

    @Override
    public long executeLong(VirtualFrame frame) throws UnexpectedResultException {
        Cell cell = address.find(frame);
        return (hasSeen(Kinds.LONG) && cell.content == Cell.LONG) ? cell.bits : DslSupport.expectLong(read(cell));
    }

    @Override
    public double executeDouble(VirtualFrame frame) throws UnexpectedResultException {
        Cell cell = address.find(frame);
        return (hasSeen(Kinds.DOUBLE) && cell.content == Cell.DOUBLE)
                ? Double.longBitsToDouble(cell.bits)
                : DslSupport.expectDouble(read(cell));
    }

    private Object read(Cell cell) {
        Object content = cell.content;
        if (content == Cell.DOUBLE) {
            expect(Kinds.DOUBLE);
            return Double.longBitsToDouble(cell.bits);
        } else if (content == Cell.LONG) {
            expect(Kinds.LONG);
            return cell.bits;
        } else if (content == null) {
            CompilerDirectives.transferToInterpreter();
            throw new IllegalStateException("A captured variable was read before it was initialized");
        }
        expect(Kinds.OBJECT);
        return content;
    }

    private boolean hasSeen(int kind) {
        return (seen & kind) != 0;
    }

    private void expect(int kind) {
        if (!hasSeen(kind)) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            see(kind);
        }
    }

    private void see(int kind) {
        seen = Kinds.changed(this, seen, seen | kind);
    }

    @Override
    public List<String> getActiveSpecializations() {
        return Kinds.names(seen);
    }
}
