package dev.praline.evaluator.bytecode;

import dev.praline.evaluator.emit.Access;
import dev.praline.evaluator.emit.Assembler;
import dev.praline.evaluator.emit.HiddenClass;
import dev.praline.evaluator.emit.TypeOperations;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Phi;
import dev.praline.evaluator.graph.Terminator;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Variable;
import dev.praline.evaluator.jvm.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/** Writes the control flow of one method: a whole unit, or a piece of one. */
final class MethodWriter {
    private final UnitWriter unit;
    private final Usage usage;
    private final List<Segment> segments;
    private final HiddenClass owner;
    private final Assembler code;
    private final Schedule schedule;
    private final Locals locals;
    private final ExitWriter exits;
    private final ValueWriter values;
    private final Map<Segment, Label> labels = new LinkedHashMap<>();
    private final int piece;

    MethodWriter(UnitWriter unit, Usage usage, List<Segment> segments, HiddenClass owner, Assembler code) {
        this.unit = unit;
        this.usage = usage;
        this.segments = segments;
        this.owner = owner;
        this.code = code;
        piece = segments.get(0).piece;
        schedule = new Schedule(unit, usage, segments);
        locals = new Locals(unit, usage, segments, schedule);
        exits = new ExitWriter(unit, usage, locals, owner, code);
        values = new ValueWriter(unit, usage, schedule, locals, exits, code, segments.get(0));
    }

    /** Returns the size of the method in bytes. */
    int write() {
        List<Segment> order = layOut();
        if (usage.split) {
            dispatchOnEntry(order.get(0));
        }
        for (int i = 0; i < order.size(); i++) {
            writeSegment(order.get(i), i + 1 < order.size() ? order.get(i + 1) : null);
        }
        writeWaysToOtherPieces();
        exits.finish();
        unit.validity.writeTest(owner);
        return code.end();
    }

    /** Block order, without the segments that have no code, and with those that leave abruptly at the end. */
    private List<Segment> layOut() {
        List<Segment> order = new ArrayList<>();
        List<Segment> cold = new ArrayList<>();
        for (Segment segment : segments) {
            boolean abrupt = segment.terminator instanceof Terminator.Deoptimize
                    || segment.terminator instanceof Terminator.Throw;
            if (!isEmpty(segment)) {
                (abrupt && segment.index > 0 ? cold : order).add(segment);
            }
        }
        order.addAll(cold);
        return order;
    }

    /** Whether the segment is just a jump that moves nothing, so that others can jump straight to its target. */
    private boolean isEmpty(Segment segment) {
        if (segment.piece != piece
                || segment.entry
                || segment.index == 0
                || segment.isLoopHeader()
                || !segment.phis().isEmpty()
                || segment.caughtType() != null
                || !(segment.terminator instanceof Terminator.Jump jump)
                || schedule.statements(segment).size() > 1) {
            return false;
        }
        for (int i = 0; i < jump.inputs().length; i++) {
            if (needsMove(segment, jump, i)) {
                return false;
            }
        }
        return true;
    }

    private Segment destination(Segment segment) {
        Segment destination = segment;
        while (isEmpty(destination)) {
            destination = destination.successors.get(0);
        }
        return destination;
    }

    private Label label(Segment segment) {
        Segment destination = destination(segment);
        Label label = labels.get(destination);
        if (label == null) {
            label = new Label();
            labels.put(destination, label);
        }
        return label;
    }

    private void dispatchOnEntry(Segment first) {
        List<Segment> entries = new ArrayList<>();
        for (Segment segment : segments) {
            if (segment.entry) {
                entries.add(segment);
            }
        }
        if (entries.size() == 1) {
            goTo(entries.get(0), first);
            return;
        }
        int[] keys = new int[entries.size() - 1];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = entries.get(i).index;
        }
        code.load(Kind.INT, Piece.ENTRY);
        writeSwitch(keys, entries);
    }

    private void writeSegment(Segment segment, @Nullable Segment next) {
        begin(segment);
        values.enter(segment);
        for (Schedule.Statement statement : schedule.statements(segment)) {
            Instruction root = statement.root();
            if (root != null) {
                values.statement(root);
            }
        }
        Terminator terminator = segment.terminator;
        if (terminator instanceof Terminator.Branch branch) {
            writeBranch(branch, segment.successors.get(0), segment.successors.get(1), next);
        } else if (terminator instanceof Terminator.Switch choice) {
            writeSwitch(choice, segment);
        } else if (terminator instanceof Terminator.Return) {
            writeReturn(terminator.inputs()[0]);
        } else if (terminator instanceof Terminator.Throw) {
            values.push(terminator.inputs()[0], Throwable.class);
            code.op(Opcodes.ATHROW);
        } else if (terminator instanceof Terminator.Deoptimize exit) {
            exits.leave(exit.state(), exit.exit());
        } else {
            if (terminator instanceof Terminator.Jump jump) {
                writeMoves(segment, jump);
            } else if (terminator instanceof Terminator.Catch edge) {
                values.coverLastCall(label(segment.successors.get(1)), Access.erase(edge.type()));
            }
            goTo(segment.successors.get(0), next);
        }
    }

    private void begin(Segment segment) {
        Class<?> caught = segment.caughtType();
        if (caught != null && !segment.entry) {
            code.place(label(segment), locals.frameAt(segment), Access.erase(caught));
        } else if (labels.containsKey(segment)
                || segment.isLoopHeader()
                || !segment.phis().isEmpty()) {
            code.place(label(segment), locals.frameAt(segment));
        }
        if (caught != null && segment.entry) {
            Spill.takeOver(code);
            code.cast(Object.class, Access.erase(caught));
        }
        if (caught != null && !Access.canName(caught)) {
            rethrowUnless(caught, segment);
        }
        for (Phi phi : Locals.localPhis(segment)) {
            values.spillIfNeeded(phi);
        }
    }

    /** The exception table could name only a superclass of what the handler catches. */
    private void rethrowUnless(Class<?> caught, Segment handler) {
        Label fits = new Label();
        code.op(Opcodes.DUP);
        TypeOperations.instanceOf(code, caught);
        code.jump(Opcodes.IFNE, fits);
        code.op(Opcodes.ATHROW);
        code.place(fits, locals.frameAt(handler), Access.erase(caught));
    }

    private void goTo(Segment target, @Nullable Segment next) {
        if (target.piece != piece) {
            returnEntry(target.index);
        } else if (destination(target) != next) {
            code.jump(Opcodes.GOTO, label(target));
        }
    }

    private void writeBranch(Terminator.Branch branch, Segment ifTrue, Segment ifFalse, @Nullable Segment next) {
        boolean jumpsIfTrue =
                destination(ifFalse) == next || (destination(ifTrue) != next && branch.probability() > 0.5);
        values.jumpIf(branch.inputs()[0], jumpsIfTrue, label(jumpsIfTrue ? ifTrue : ifFalse));
        goTo(jumpsIfTrue ? ifFalse : ifTrue, next);
    }

    private void writeSwitch(Terminator.Switch choice, Segment segment) {
        if (usage.isTableDriven(choice)) {
            code.pushObject(new SwitchTable(choice.keys(), segment.successors));
            values.push(choice.inputs()[0], int.class);
            code.invoke(Opcodes.INVOKEVIRTUAL, SwitchTable.class, "entryFor", "(I)I");
            code.returnValue(Kind.INT);
        } else {
            values.push(choice.inputs()[0], int.class);
            writeSwitch(choice.keys(), segment.successors);
        }
    }

    private void writeSwitch(int[] keys, List<Segment> targets) {
        Label[] cases = new Label[keys.length];
        for (int i = 0; i < cases.length; i++) {
            cases[i] = label(targets.get(i));
        }
        code.switchOn(keys, cases, label(targets.get(keys.length)));
    }

    private void writeReturn(Value result) {
        Class<?> type = unit.port.type().returnType();
        values.push(result, type);
        if (usage.split) {
            code.box(type);
            Spill.handOver(code);
            returnEntry(Piece.DONE);
        } else {
            code.returnValue(Kind.of(type));
        }
    }

    /** The moves are parallel, as every value is on the operand stack before the first is stored. */
    private void writeMoves(Segment segment, Terminator.Jump jump) {
        if (usage.isTableDriven(jump)) {
            code.pushObject(new MoveTable(jump, usage.spill));
            Spill.pushArea(code, Piece.AREA);
            code.invoke(Opcodes.INVOKEVIRTUAL, MoveTable.class, "apply", "(" + Spill.DESCRIPTORS + ")V");
            return;
        }
        boolean toSpill = segment.successors.get(0).entry;
        Deque<Phi> pushed = new ArrayDeque<>();
        for (int i = 0; i < jump.inputs().length; i++) {
            Phi phi = jump.target().phis.get(i);
            if (needsMove(segment, jump, i)) {
                if (toSpill) {
                    usage.spill.pushPlace(code, Piece.AREA, phi);
                }
                values.push(jump.inputs()[i], toSpill ? phi.kind().type : Locals.typeOf(phi));
                pushed.push(phi);
            }
        }
        for (Phi phi : pushed) {
            if (toSpill) {
                Spill.store(code, phi.kind());
            } else {
                code.store(phi.kind(), locals.slot(phi));
            }
        }
    }

    private boolean needsMove(Segment segment, Terminator.Jump jump, int position) {
        Phi phi = jump.target().phis.get(position);
        Value input = jump.inputs()[position];
        if (segment.successors.get(0).entry) {
            return input != phi;
        }
        return !(input instanceof Variable variable)
                || !usage.isLocal(variable, segment)
                || (variable instanceof Instruction instruction && schedule.isNested(instruction))
                || locals.slot(variable) != locals.slot(phi)
                || !Locals.typeOf(phi).isAssignableFrom(Locals.typeOf(variable));
    }

    private void writeWaysToOtherPieces() {
        for (Map.Entry<Segment, Label> way : labels.entrySet()) {
            Segment target = way.getKey();
            if (target.piece == piece) {
                continue;
            } else if (target.caughtType() == null) {
                code.place(way.getValue(), locals.emptyFrame());
            } else {
                code.place(way.getValue(), locals.emptyFrame(), Throwable.class);
                Spill.handOver(code);
            }
            returnEntry(target.index);
        }
    }

    private void returnEntry(int entry) {
        code.push(entry);
        code.returnValue(Kind.INT);
    }
}
