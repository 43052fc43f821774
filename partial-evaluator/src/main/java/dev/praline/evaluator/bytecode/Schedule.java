package dev.praline.evaluator.bytecode;

import dev.praline.evaluator.graph.FrameState;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Terminator;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Variable;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Groups the instructions of a method into statements. A value that is read once, by the instruction right after it,
 * becomes a nested expression and stays on the operand stack. Nothing is reordered, so calls and checks nest too.
 */
final class Schedule {
    private static final int MAX_DEPTH = 24;

    /**
     * An instruction with all that is nested in it.
     *
     * @param root null for the segment's terminator
     * @param reads the locals that must hold their values until it ends, those of its exits included
     */
    record Statement(@Nullable Instruction root, List<Variable> reads) {}

    private final UnitWriter unit;
    private final Usage usage;
    private final Set<Instruction> nested = new HashSet<>();
    private final Map<Segment, List<Statement>> statements = new HashMap<>();

    Schedule(UnitWriter unit, Usage usage, List<Segment> segments) {
        this.unit = unit;
        this.usage = usage;
        for (Segment segment : segments) {
            statements.put(segment, new Grouping(segment).group());
        }
    }

    /** In order. The last is that of the terminator. */
    List<Statement> statements(Segment segment) {
        return Objects.requireNonNull(statements.get(segment));
    }

    boolean isNested(Instruction instruction) {
        return nested.contains(instruction);
    }

    /** Goes through one segment backwards. */
    private final class Grouping {
        private final Segment segment;
        private int remaining;
        private @Nullable FrameState keptAlive;

        Grouping(Segment segment) {
            this.segment = segment;
            this.remaining = segment.instructions.size();
        }

        List<Statement> group() {
            List<Statement> grouped = new ArrayList<>();
            List<Variable> reads = new ArrayList<>();
            Terminator terminator = segment.terminator;
            if (terminator instanceof Terminator.Deoptimize exit) {
                readState(exit.state(), reads);
            } else if (terminator != null
                    && !(terminator instanceof Terminator.Jump && usage.isTableDriven(terminator))) {
                readOperands(Operands.of(terminator), reads, 0);
            }
            grouped.add(new Statement(null, reads));
            for (Instruction root = previous(); root != null; root = previous()) {
                // The handler of a constructor call covers its "new" and so its operands, which must not be calls.
                boolean covered = terminator instanceof Terminator.Catch && grouped.size() == 1 && constructs(root);
                reads = new ArrayList<>();
                take(root, reads, covered ? MAX_DEPTH : 0);
                grouped.add(new Statement(root, reads));
            }
            Collections.reverse(grouped);
            return grouped;
        }

        /** The last instruction with code that is in no statement yet. */
        private @Nullable Instruction previous() {
            while (remaining > 0 && !usage.hasCode(segment.instructions.get(remaining - 1))) {
                remaining--;
            }
            return remaining == 0 ? null : segment.instructions.get(remaining - 1);
        }

        private void take(Instruction instruction, List<Variable> reads, int depth) {
            remaining--;
            readState(Operands.resumedState(instruction), reads);
            readOperands(Operands.of(instruction), reads, depth);
        }

        private void readOperands(Value[] operands, List<Variable> reads, int depth) {
            for (int i = operands.length - 1; i >= 0; i--) {
                if (operands[i] instanceof Instruction operand
                        && operand == previous()
                        && depth < MAX_DEPTH
                        && usage.isReadOnce(operand)
                        && !(operand.operation instanceof Operation.CaughtException)) {
                    nested.add(operand);
                    take(operand, reads, depth + 1);
                } else if (operands[i] instanceof Variable variable && usage.isLocal(variable, segment)) {
                    reads.add(variable);
                }
            }
        }

        private void readState(@Nullable FrameState state, List<Variable> reads) {
            if (state != null && state != keptAlive) {
                keptAlive = state;
                for (Variable variable : unit.variables(state)) {
                    if (!usage.spill.holds(variable)) {
                        reads.add(variable);
                    }
                }
            }
        }
    }

    static boolean constructs(Instruction instruction) {
        return instruction.operation instanceof Operation.Invoke call
                && call.code().linked(call.index()) instanceof Constructor;
    }
}
