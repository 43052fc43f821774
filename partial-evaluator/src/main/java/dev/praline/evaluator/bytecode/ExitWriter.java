package dev.praline.evaluator.bytecode;

import dev.praline.evaluator.emit.Assembler;
import dev.praline.evaluator.emit.HiddenClass;
import dev.praline.evaluator.graph.Exit;
import dev.praline.evaluator.graph.FrameState;
import dev.praline.evaluator.graph.Variable;
import dev.praline.evaluator.jvm.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/**
 * Writes the exits at the end of one method, in three layers of sharing. Each exit pushes its number. Each state sets
 * to zero the few locals that it lacks of a tail. Each tail passes a set of locals to an {@link ExitCalls exit method}.
 * Since the zeros overwrite them, sharing keeps no dead value alive in the JIT's code.
 */
final class ExitWriter {
    // Bytes, to decide whether sharing a tail pays.
    private static final int LOAD = 2;
    private static final int FILL = 3;
    private static final int JUMP = 3;
    private static final int NEW_TAIL = 10;

    /** The code that one or more checks with the same exit go to. */
    private record Stub(Label label, @Nullable Exit exit, boolean catchesOverflow, int number) {}

    /** The exits to one state. */
    private static final class Group implements Comparable<Group> {
        final Label label = new Label();
        final List<Stub> stubs = new ArrayList<>();
        final BitSet slots = new BitSet();
        final Map<Integer, Variable> variables = new HashMap<>();
        final ExitTable.Destination destination;

        Group(FrameState state) {
            destination = new ExitTable.Destination(state);
        }

        /** Large sets first, so that small ones find a tail that has all they need. */
        @Override
        public int compareTo(Group other) {
            return other.variables.size() - variables.size();
        }
    }

    private record Tail(BitSet slots, List<Group> groups) {}

    private final UnitWriter unit;
    private final Usage usage;
    private final Locals locals;
    private final Assembler code;
    private final ExitTable table;
    private final ExitCalls calls;
    private final Map<FrameState, Group> groups = new LinkedHashMap<>();

    ExitWriter(UnitWriter unit, Usage usage, Locals locals, HiddenClass owner, Assembler code) {
        this.unit = unit;
        this.usage = usage;
        this.locals = locals;
        this.code = code;
        table = new ExitTable(unit.listener, usage.spill);
        calls = new ExitCalls(owner, table, unit.port, usage.split);
    }

    /** Where a failed check jumps. A validity check has no exit to report. */
    Label forJump(FrameState state, @Nullable Exit exit) {
        return stub(group(state), exit, false);
    }

    /** The handler for an exact operator's exception. */
    Label forOverflow(FrameState state, Exit exit) {
        return stub(group(state), exit, true);
    }

    /** Takes the exit here. */
    void leave(FrameState state, Exit exit) {
        Group group = group(state);
        code.push(table.add(group.destination, exit));
        code.jump(Opcodes.GOTO, group.label);
    }

    private Group group(FrameState state) {
        Group group = groups.get(state);
        if (group == null) {
            group = new Group(state);
            for (Variable variable : unit.variables(state)) {
                if (!usage.spill.holds(variable)) {
                    group.slots.set(locals.slot(variable));
                    group.variables.put(locals.slot(variable), variable);
                }
            }
            groups.put(state, group);
        }
        return group;
    }

    private Label stub(Group group, @Nullable Exit exit, boolean catchesOverflow) {
        for (Stub stub : group.stubs) {
            if (stub.exit == exit && stub.catchesOverflow == catchesOverflow) {
                return stub.label;
            }
        }
        Stub stub = new Stub(new Label(), exit, catchesOverflow, table.add(group.destination, exit));
        group.stubs.add(stub);
        return stub.label;
    }

    void finish() {
        List<Group> bySize = new ArrayList<>(groups.values());
        Collections.sort(bySize);
        List<Tail> tails = new ArrayList<>();
        for (Group group : bySize) {
            Tail tail = cheapestTail(group, tails);
            tail.slots.or(group.slots);
            tail.groups.add(group);
        }
        for (Tail tail : tails) {
            write(tail);
        }
    }

    private static Tail cheapestTail(Group group, List<Tail> tails) {
        int size = group.variables.size();
        Tail cheapest = null;
        int lowest = NEW_TAIL + LOAD * size;
        for (Tail tail : tails) {
            BitSet common = (BitSet) group.slots.clone();
            common.and(tail.slots);
            int lacking = tail.slots.cardinality() - common.cardinality();
            int added = size - common.cardinality();
            int cost = (lacking == 0 ? 0 : JUMP + FILL * lacking) + added * (LOAD + FILL * tail.groups.size());
            if (cost < lowest) {
                cheapest = tail;
                lowest = cost;
            }
        }
        if (cheapest == null) {
            cheapest = new Tail(new BitSet(), new ArrayList<>());
            tails.add(cheapest);
        }
        return cheapest;
    }

    private void write(Tail tail) {
        int[] slots = byKind(tail.slots);
        Label start = new Label();
        List<Label> here = new ArrayList<>(List.of(start));
        // Backwards, so that the first group, which tends to lack nothing, falls into the tail.
        for (int i = tail.groups.size() - 1; i >= 0; i--) {
            Group group = tail.groups.get(i);
            group.destination.passed = new Variable[slots.length];
            for (int position = 0; position < slots.length; position++) {
                group.destination.passed[position] = group.variables.get(slots[position]);
            }
            boolean complete = group.variables.size() == slots.length;
            writeStubs(group, !complete || i == 0);
            if (complete) {
                here.add(group.label);
                continue;
            }
            code.place(group.label, frame(group.slots), int.class);
            for (int slot : slots) {
                if (!group.slots.get(slot)) {
                    code.push(locals.kind(slot), 0);
                    code.store(locals.kind(slot), slot);
                }
            }
            if (i > 0) {
                code.jump(Opcodes.GOTO, start);
            }
        }
        @Nullable Class<?>[] frame = frame(tail.slots);
        for (Label label : here) {
            code.place(label, frame, int.class);
        }
        calls.passAndReturn(code, slots, locals);
    }

    private void writeStubs(Group group, boolean fallsThrough) {
        @Nullable Class<?>[] frame = frame(group.slots);
        for (int i = 0; i < group.stubs.size(); i++) {
            Stub stub = group.stubs.get(i);
            if (stub.catchesOverflow) {
                code.place(stub.label, frame, ArithmeticException.class);
                code.pop(Kind.REFERENCE);
            } else {
                code.place(stub.label, frame);
            }
            code.push(stub.number);
            if (!fallsThrough || i < group.stubs.size() - 1) {
                code.jump(Opcodes.GOTO, group.label);
            }
        }
    }

    /** In this order, tails with the same number of values of each kind call the same method. */
    private int[] byKind(BitSet slots) {
        int[] ordered = new int[slots.cardinality()];
        int count = 0;
        for (Kind kind : Kind.values()) {
            for (int slot = slots.nextSetBit(0); slot >= 0; slot = slots.nextSetBit(slot + 1)) {
                if (locals.kind(slot) == kind) {
                    ordered[count++] = slot;
                }
            }
        }
        return ordered;
    }

    private @Nullable Class<?>[] frame(BitSet slots) {
        @Nullable Class<?>[] frame = locals.emptyFrame();
        for (int slot = slots.nextSetBit(0); slot >= 0; slot = slots.nextSetBit(slot + 1)) {
            frame[slot] = locals.kind(slot).type;
        }
        return frame;
    }
}
