package dev.praline.nodes.standard;

import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.Node;
import dev.praline.nodes.UnexpectedResultException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The global variables of one context. A global is a constant in compiled code until it is assigned a second time.
 * After that it is a field, which holds a number unboxed until it gets a value of another type.
 */
public abstract class Globals {
    private final Map<String, Global> globals = new HashMap<>();

    protected Globals() {}

    /** The error for reading or assigning a name that is not defined. */
    protected abstract RuntimeException undefined(String name, Node location);

    /** A read that fails unless the name is defined by then. Until it is written again, the value is a constant. */
    public final ExpressionNode read(String name) {
        return new ReadNode(global(name));
    }

    /** An assignment that fails unless the name is defined by then. */
    public final ExpressionNode write(String name, ExpressionNode value) {
        return new WriteNode(global(name), false, value);
    }

    /** An assignment that defines the name if need be. */
    public final ExpressionNode define(String name, ExpressionNode value) {
        return new WriteNode(global(name), true, value);
    }

    /** The value that the name has now, for the host. */
    @Boundary
    public final synchronized @Nullable Object get(String name) {
        Global global = globals.get(name);
        return global == null ? null : global.get();
    }

    /** The names that are defined now, in alphabetical order. */
    @Boundary
    public final synchronized List<String> names() {
        List<String> names = new ArrayList<>();
        for (Global global : globals.values()) {
            if (global.isDefined()) {
                names.add(global.name);
            }
        }
        Collections.sort(names);
        return names;
    }

    /** Defines or assigns the name now. */
    @Boundary
    public final void set(String name, Object value) {
        global(name).set(value);
    }

    private synchronized Global global(String name) {
        Global global = globals.get(name);
        if (global == null) {
            global = new Global(name);
            globals.put(name, global);
        }
        return global;
    }

    final class ReadNode extends ExpressionNode {
        private final Global global;

        ReadNode(Global global) {
            this.global = global;
        }

        @Override
        public Object execute(VirtualFrame frame) {
            Object value = global.get();
            if (value == null) {
                CompilerDirectives.transferToInterpreter();
                throw undefined(global.name, this);
            }
            return value;
        }

        @Override
        public long executeLong(VirtualFrame frame) throws UnexpectedResultException {
            return global.kind() == Kinds.LONG ? global.longValue : super.executeLong(frame);
        }

        @Override
        public double executeDouble(VirtualFrame frame) throws UnexpectedResultException {
            return global.kind() == Kinds.DOUBLE ? global.doubleValue : super.executeDouble(frame);
        }
    }

    final class WriteNode extends AssignmentNode {
        private final Global global;
        private final boolean defines;

        WriteNode(Global global, boolean defines, ExpressionNode value) {
            super(value);
            this.global = global;
            this.defines = defines;
        }

        @Override
        protected Object locate(VirtualFrame frame) {
            return global;
        }

        @Override
        protected void storeObject(Object place, Object stored) {
            if (!defines && !global.isDefined()) {
                CompilerDirectives.transferToInterpreter();
                throw undefined(global.name, this);
            }
            global.set(stored);
        }

        @Override
        protected void storeLong(Object place, long stored) {
            if (global.kind() == Kinds.LONG) {
                global.longValue = stored;
            } else {
                storeObject(place, stored);
            }
        }

        @Override
        protected void storeDouble(Object place, double stored) {
            if (global.kind() == Kinds.DOUBLE) {
                global.doubleValue = stored;
            } else {
                storeObject(place, stored);
            }
        }
    }
}
