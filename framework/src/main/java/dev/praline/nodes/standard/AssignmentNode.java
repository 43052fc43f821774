package dev.praline.nodes.standard;

import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.UnexpectedResultException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Stores a value, unboxed for as long as all values have one type, and gives that value. A subclass says where. It
 * overrides the methods for the types that it can hold without a box.
 */
public abstract class AssignmentNode extends ExpressionNode {
    @Child
    ExpressionNode value;

    @CompilationFinal
    private int kind = Kinds.NONE;

    protected AssignmentNode(ExpressionNode value) {
        this.value = value;
    }

    /** Finds the place that the other methods are given. It runs before the value is evaluated. */
    protected abstract Object locate(VirtualFrame frame);

    /** Stores any value in the place that {@link #locate} found. */
    protected abstract void storeObject(Object place, Object stored);

    /** Called while every value has had this type. The default boxes it. */
    protected void storeLong(Object place, long stored) {
        storeObject(place, stored);
    }

    /** Called while every value has had this type. The default boxes it. */
    protected void storeDouble(Object place, double stored) {
        storeObject(place, stored);
    }

    /** Called while every value has had this type. The default boxes it. */
    protected void storeBoolean(Object place, boolean stored) {
        storeObject(place, stored);
    }

    @Override
    public final Object execute(VirtualFrame frame) {
        Object place = locate(frame);
        Object result = value.execute(frame);
        store(place, result);
        return result;
    }

    /** Most assignments are statements, and need not box a result that nobody wants. */
    @Override
    public final @Nullable Completion run(VirtualFrame frame) {
        Object place = locate(frame);
        try {
            switch (kind) {
                case Kinds.LONG -> storeLong(place, value.executeLong(frame));
                case Kinds.DOUBLE -> storeDouble(place, value.executeDouble(frame));
                case Kinds.BOOLEAN -> storeBoolean(place, value.executeBoolean(frame));
                default -> store(place, value.execute(frame));
            }
        } catch (UnexpectedResultException e) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            store(place, e.getResult());
        }
        return null;
    }

    private void store(Object place, Object stored) {
        if (kind == Kinds.OBJECT) {
            storeObject(place, stored);
        } else if (kind == Kinds.LONG && stored instanceof Long number) {
            storeLong(place, number);
        } else if (kind == Kinds.DOUBLE && stored instanceof Double number) {
            storeDouble(place, number);
        } else if (kind == Kinds.BOOLEAN && stored instanceof Boolean truth) {
            storeBoolean(place, truth);
        } else {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            kind = Kinds.changed(this, kind, Kinds.widen(kind, stored));
            store(place, stored);
        }
    }

    @Override
    public List<String> getActiveSpecializations() {
        return Kinds.names(kind);
    }
}
