package dev.praline.internal.runtime;

import dev.praline.CompilerDirectives;
import dev.praline.nodes.Node;
import dev.praline.nodes.RootNode;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Position} of each activation of one thread, in an array that a profiler reads from another. The compiler
 * adds the stores that keep the slot of a compiled activation current.
 */
public final class PositionStack implements SafepointRequest {
    /** Activations past this many share the last slot. */
    private static final int DEPTH_BITS = 16;

    /** How far a snapshot reads past the depth that it expects. */
    private static final int MARGIN = 16;

    /**
     * The depth, and then the number of each activation's position. One array, so that a reader gets both at nearly the
     * same moment. A position that the interpreter may outlive, being compiled or inlined, has a negative number.
     */
    public final int[] slots = new int[(1 << DEPTH_BITS) + 1];

    private final Thread thread = Thread.currentThread();
    private final Map<Position, Integer> numbers = new HashMap<>();
    private volatile Position[] positions = new Position[64];

    private int correctedSlot;
    private @Nullable Node correctedAt;

    PositionStack() {}

    /** Counts an activation, and returns the depth to restore after it. */
    int push(Target target) {
        int depth = slots[0];
        int top = depth + 1 - (depth >>> DEPTH_BITS);
        if (CompilerDirectives.inInterpreter()) {
            if (target.interpretedPosition == 0) {
                target.interpretedPosition = numberOf(Position.in(List.of(target), false));
            }
            slots[top] = target.interpretedPosition;
        }
        slots[0] = top;
        return depth;
    }

    public synchronized int numberOf(Position position) {
        Integer known = numbers.get(position);
        if (known != null) {
            return known;
        }
        int index = numbers.size() + 1;
        Position[] table = index < positions.length ? positions : Arrays.copyOf(positions, 2 * index);
        table[index] = position;
        positions = table;
        boolean lasts = !position.compiled() && position.shares().get(0).calls().size() == 1;
        numbers.put(position, lasts ? index : -index);
        return lasts ? index : -index;
    }

    /** The positions at this moment, outermost first. A slot that is being filled for the first time is left out. */
    public List<Position> snapshot() {
        int[] copy;
        do {
            copy = Arrays.copyOf(slots, Math.min(slots[0] + MARGIN, slots.length));
        } while (copy[0] >= copy.length);
        Position[] table = positions;
        Position[] stack = new Position[copy[0]];
        int size = 0;
        for (int slot = 1; slot <= copy[0]; slot++) {
            if (copy[slot] != 0) {
                stack[size++] = table[Math.abs(copy[slot])];
            }
        }
        return Arrays.asList(stack).subList(0, size);
    }

    @Override
    public Thread thread() {
        return thread;
    }

    /** After a deoptimization the slot still says where compiled code was. The interpreter's polls put that right. */
    @Override
    public void serve(@Nullable Node location) {
        int top = slots[0];
        int number = top == 0 ? 0 : slots[top];
        if (number < 0 && location != null && (number != correctedSlot || location != correctedAt)) {
            RootNode root = location.getRootNode();
            if (root != null && root.getCallTarget() instanceof Target running) {
                slots[top] = numberOf(Position.in(callsDownTo(running, positions[-number]), false));
            }
            correctedSlot = slots[top];
            correctedAt = location;
        }
    }

    private static List<Target> callsDownTo(Target running, Position stale) {
        for (Position.Share share : stale.shares()) {
            int index = share.calls().lastIndexOf(running);
            if (index >= 0) {
                return List.copyOf(share.calls().subList(0, index + 1));
            }
        }
        Target own = stale.shares().get(0).calls().get(0);
        return own.isLoop() && own.function() == running ? List.of(own) : List.of(own, running);
    }
}
