package dev.praline.evaluator.bytecode;

import dev.praline.evaluator.graph.FrameState;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Phi;
import dev.praline.evaluator.graph.Terminator;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Variable;
import java.util.Arrays;
import java.util.List;

/**
 * How often each variable is read, and which variables need a place in the spill area. A definition dominates its
 * uses, so within one region no path from the one to the other leaves the method, and a local can carry the value.
 */
final class Usage {
    /** The region of a variable that is only ever in the spill area. */
    private static final int NOWHERE = -1;

    final boolean split;
    final Spill spill;

    private final UnitWriter unit;
    private final int[] reads;
    private final int[] regions;

    Usage(UnitWriter unit, List<Segment> segments, boolean split) {
        this.unit = unit;
        this.split = split;
        int count = unit.graph.variableCount();
        spill = new Spill(split ? count : 0);
        reads = new int[count];
        regions = new int[count];
        if (split) {
            findRegions(segments);
        }
        // Backwards, so that it is known at a test whether anything needs its value.
        for (int i = segments.size() - 1; i >= 0; i--) {
            countReads(segments.get(i));
        }
    }

    private void findRegions(List<Segment> segments) {
        Arrays.fill(regions, NOWHERE);
        for (Segment segment : segments) {
            for (Phi phi : segment.phis()) {
                if (segment.entry) {
                    spill.reserve(phi);
                } else {
                    regions[phi.id] = segment.region;
                }
            }
            for (Instruction instruction : segment.instructions) {
                regions[instruction.id] = segment.region;
            }
        }
    }

    private void countReads(Segment segment) {
        Terminator terminator = segment.terminator;
        if (terminator instanceof Terminator.Deoptimize exit) {
            count(unit.variables(exit.state()), segment.region);
        } else if (terminator != null) {
            boolean fromSpill = terminator instanceof Terminator.Jump && isTableDriven(terminator);
            count(Operands.of(terminator), fromSpill ? NOWHERE : segment.region);
        }
        FrameState counted = null;
        for (int i = segment.instructions.size() - 1; i >= 0; i--) {
            Instruction instruction = segment.instructions.get(i);
            if (hasCode(instruction)) {
                count(Operands.of(instruction), segment.region);
            }
            FrameState state = Operands.resumedState(instruction);
            if (state != null && state != counted) {
                count(unit.variables(state), segment.region);
                counted = state;
            }
        }
    }

    private void count(Value[] values, int region) {
        for (Value value : values) {
            if (value instanceof Variable variable) {
                reads[variable.id]++;
                if (region == NOWHERE || regions[variable.id] != region) {
                    spill.reserve(variable);
                }
            }
        }
    }

    boolean isTableDriven(Terminator terminator) {
        return split && Operands.isTableDriven(terminator);
    }

    /** False for a test that only guards and branches use. */
    boolean hasCode(Instruction instruction) {
        return isRead(instruction) || !Operands.isTest(instruction);
    }

    boolean isRead(Variable variable) {
        return reads[variable.id] > 0;
    }

    boolean isReadOnce(Variable variable) {
        return reads[variable.id] == 1 && !spill.holds(variable);
    }

    /** Whether code in the segment finds the variable in a local, and not in the spill area. */
    boolean isLocal(Variable variable, Segment segment) {
        return regions[variable.id] == segment.region;
    }
}
