package dev.praline.evaluator.bytecode;

import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Phi;
import dev.praline.evaluator.graph.Variable;
import dev.praline.evaluator.jvm.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the variables that are live in locals at the start and at the end of each segment of one method. */
final class LiveVariables {
    private final List<Segment> segments;
    private final int first;

    /** Sets hold these numbers, which are dense even in one piece of a huge graph. */
    private final Map<Variable, Integer> numbers = new HashMap<>();

    private final List<Variable> variables = new ArrayList<>();
    private final BitSet[] atStart;

    LiveVariables(List<Segment> segments, Schedule schedule) {
        this.segments = segments;
        first = segments.get(0).index;
        atStart = new BitSet[segments.size()];
        BitSet[] defined = new BitSet[segments.size()];
        for (int i = 0; i < atStart.length; i++) {
            atStart[i] = new BitSet();
            defined[i] = new BitSet();
            summarize(segments.get(i), schedule, atStart[i], defined[i]);
        }
        boolean again = true;
        while (again) {
            again = false;
            for (int i = atStart.length - 1; i >= 0; i--) {
                BitSet live = atEnd(segments.get(i));
                live.andNot(defined[i]);
                live.or(atStart[i]);
                // Only a change at a loop header can matter to a segment that this pass has left behind.
                again |= segments.get(i).isLoopHeader() && !live.equals(atStart[i]);
                atStart[i] = live;
            }
        }
    }

    private void summarize(Segment segment, Schedule schedule, BitSet read, BitSet defined) {
        for (Phi phi : segment.phis()) {
            defined.set(number(phi));
        }
        for (Schedule.Statement statement : schedule.statements(segment)) {
            for (Variable variable : statement.reads()) {
                read.set(number(variable));
            }
            Instruction root = statement.root();
            if (root != null && root.kind() != Kind.VOID) {
                defined.set(number(root));
            }
        }
        read.andNot(defined);
    }

    int number(Variable variable) {
        Integer number = numbers.get(variable);
        if (number == null) {
            number = variables.size();
            numbers.put(variable, number);
            variables.add(variable);
        }
        return number;
    }

    /** Without the segment's phis. */
    List<Variable> atStart(Segment segment) {
        BitSet set = atStart[segment.index - first];
        List<Variable> live = new ArrayList<>();
        for (int number = set.nextSetBit(0); number >= 0; number = set.nextSetBit(number + 1)) {
            live.add(variables.get(number));
        }
        return live;
    }

    /** A new set of {@link #number}s. */
    BitSet atEnd(Segment segment) {
        BitSet live = new BitSet();
        for (Segment successor : segment.successors) {
            int position = successor.index - first;
            if (position >= 0 && position < segments.size()) {
                live.or(atStart[position]);
            }
        }
        return live;
    }
}
