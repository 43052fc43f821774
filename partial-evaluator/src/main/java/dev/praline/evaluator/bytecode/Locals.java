package dev.praline.evaluator.bytecode;

import dev.praline.evaluator.emit.Access;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Parameter;
import dev.praline.evaluator.graph.Phi;
import dev.praline.evaluator.graph.Terminator;
import dev.praline.evaluator.graph.Variable;
import dev.praline.evaluator.jvm.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives each variable of a method a local. In SSA form one pass in block order does it, taking any slot that is free
 * at the definition, and by preference one that saves a move to or from a phi. A slot keeps one kind throughout the
 * method, which lets exits share code.
 */
final class Locals {
    private final Usage usage;
    private final LiveVariables live;
    private final Map<Variable, Integer> slots = new HashMap<>();

    /** By slot; null for the second half of a long or double, and for what the method reserves. */
    private final List<@Nullable Kind> kinds = new ArrayList<>();

    /** For a variable that a jump passes, the phi that gets it. */
    private final Map<Variable, Phi> joins = new HashMap<>();

    /** For a phi, the slot of the first of its inputs to get one. */
    private final Map<Phi, Integer> wishes = new HashMap<>();

    Locals(UnitWriter unit, Usage usage, List<Segment> segments, Schedule schedule) {
        this.usage = usage;
        live = new LiveVariables(segments, schedule);
        for (Segment segment : segments) {
            if (segment.terminator instanceof Terminator.Jump jump && !segment.successors.get(0).entry) {
                for (int i = 0; i < jump.inputs().length; i++) {
                    if (jump.inputs()[i] instanceof Variable input) {
                        joins.put(input, jump.target().phis.get(i));
                    }
                }
            }
        }
        if (usage.split) {
            kinds.addAll(Collections.nCopies(Piece.AREA + 2, null));
        } else {
            for (Parameter parameter : unit.graph.parameters()) {
                record(parameter, addSlot(parameter.kind()));
            }
        }
        for (Segment segment : segments) {
            allocate(segment, schedule.statements(segment));
        }
    }

    private void allocate(Segment segment, List<Schedule.Statement> statements) {
        // Backwards, to find each last read, after which a slot is free.
        BitSet needed = live.atEnd(segment);
        List<List<Variable>> lastReads = new ArrayList<>();
        for (int i = statements.size() - 1; i >= 0; i--) {
            List<Variable> last = new ArrayList<>();
            for (Variable variable : statements.get(i).reads()) {
                int number = live.number(variable);
                if (!needed.get(number)) {
                    needed.set(number);
                    last.add(variable);
                }
            }
            lastReads.add(last);
        }
        BitSet taken = new BitSet();
        for (Variable variable : live.atStart(segment)) {
            taken.set(slot(variable));
        }
        for (Phi phi : localPhis(segment)) {
            taken.set(choose(phi, taken));
        }
        for (int i = 0; i < statements.size(); i++) {
            for (Variable variable : lastReads.get(statements.size() - 1 - i)) {
                taken.clear(slot(variable));
            }
            Instruction root = statements.get(i).root();
            if (root != null && usage.isRead(root)) {
                taken.set(choose(root, taken), needed.get(live.number(root)));
            }
        }
    }

    private int choose(Variable variable, BitSet taken) {
        Integer wish = wishes.get(variable);
        Phi join = joins.get(variable);
        if ((wish == null || taken.get(wish)) && join != null) {
            wish = slots.getOrDefault(join, wishes.get(join));
        }
        if (wish != null && !taken.get(wish)) {
            return record(variable, wish);
        }
        int slot = taken.nextClearBit(0);
        while (slot < kinds.size() && kinds.get(slot) != variable.kind()) {
            slot = taken.nextClearBit(slot + 1);
        }
        return record(variable, slot < kinds.size() ? slot : addSlot(variable.kind()));
    }

    private int addSlot(Kind kind) {
        int slot = kinds.size();
        kinds.add(kind);
        if (kind.slots() == 2) {
            kinds.add(null);
        }
        return slot;
    }

    private int record(Variable variable, int slot) {
        slots.put(variable, slot);
        Phi join = joins.get(variable);
        if (join != null) {
            wishes.putIfAbsent(join, slot);
        }
        return slot;
    }

    /** The phis of an entry are in the spill area alone. */
    static List<Phi> localPhis(Segment segment) {
        return segment.entry ? List.of() : segment.phis();
    }

    /** The type that a variable has for the verifier, wherever it is in a local. */
    static Class<?> typeOf(Variable variable) {
        return Access.erase(variable.stamp().type());
    }

    int slot(Variable variable) {
        return Objects.requireNonNull(slots.get(variable), "a variable is used where it is not defined");
    }

    Kind kind(int slot) {
        return Objects.requireNonNull(kinds.get(slot));
    }

    /** A stack map frame in which no variable is live. */
    @Nullable
    Class<?>[] emptyFrame() {
        @Nullable Class<?>[] frame = new Class<?>[kinds.size()];
        if (usage.split) {
            frame[Piece.AREA] = long[].class;
            frame[Piece.AREA + 1] = Object[].class;
        }
        return frame;
    }

    @Nullable
    Class<?>[] frameAt(Segment segment) {
        @Nullable Class<?>[] frame = emptyFrame();
        List<Variable> variables = live.atStart(segment);
        variables.addAll(localPhis(segment));
        for (Variable variable : variables) {
            frame[slot(variable)] = typeOf(variable);
        }
        return frame;
    }
}
