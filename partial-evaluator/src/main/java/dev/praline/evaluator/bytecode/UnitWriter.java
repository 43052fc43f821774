package dev.praline.evaluator.bytecode;

import dev.praline.evaluator.backend.ExitListener;
import dev.praline.evaluator.emit.Adapters;
import dev.praline.evaluator.emit.Assembler;
import dev.praline.evaluator.emit.HiddenClass;
import dev.praline.evaluator.graph.FrameState;
import dev.praline.evaluator.graph.Graph;
import dev.praline.evaluator.graph.Parameter;
import dev.praline.evaluator.graph.Variable;
import dev.praline.evaluator.jvm.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;

/** Writes the classes of one unit: one if the graph fits in a method, and else one more for each piece. */
final class UnitWriter {
    /** The static method that has the port's type. */
    static final String METHOD = "execute";

    /** The most bytes that a method may have, with a margin to the 8,000 that HotSpot compiles. */
    static final int MAX_BYTES = 7_500;

    final Graph graph;
    final CallSitePort port;
    final ExitListener listener;
    final Validity validity = new Validity();

    private final Map<FrameState, Variable[]> stateVariables = new IdentityHashMap<>();

    UnitWriter(Graph graph, ExitListener listener) {
        this.graph = graph;
        this.port = (CallSitePort) graph.port();
        this.listener = listener;
    }

    BytecodeUnit write() {
        // An instruction takes a byte at least. Below that bound, writing the method is the best estimate of its size.
        if (graph.instructionCount() <= MAX_BYTES) {
            List<Segment> segments = Segments.whole(graph);
            HiddenClass unit = new HiddenClass(port.name(), BytecodeUnit.class);
            Usage usage = new Usage(this, segments, false);
            int bytes = new MethodWriter(this, usage, segments, unit, unit.staticMethod(METHOD, port.type())).write();
            if (bytes <= MAX_BYTES) {
                return define(unit, bytes, 1);
            }
        }
        return writeSplit();
    }

    private BytecodeUnit writeSplit() {
        List<Segment> segments = Segments.cut(graph);
        while (true) {
            List<List<Segment>> pieces = Partition.of(segments);
            Usage usage = new Usage(this, segments, true);
            List<HiddenClass> classes = new ArrayList<>();
            int total = 0;
            boolean fits = true;
            for (List<Segment> piece : pieces) {
                HiddenClass owner = new HiddenClass(port.name() + "_" + classes.size(), Piece.class);
                int bytes =
                        new MethodWriter(this, usage, piece, owner, owner.instanceMethod("run", Piece.TYPE)).write();
                if (bytes > MAX_BYTES) {
                    Partition.correctEstimates(piece, bytes);
                    fits = false;
                }
                classes.add(owner);
                total += bytes;
            }
            if (fits) {
                Piece[] byEntry = new Piece[segments.size()];
                for (int i = 0; i < pieces.size(); i++) {
                    int first = pieces.get(i).get(0).index;
                    Arrays.fill(
                            byEntry,
                            first,
                            first + pieces.get(i).size(),
                            classes.get(i).instantiate(Piece.class));
                }
                HiddenClass unit = new HiddenClass(port.name(), BytecodeUnit.class);
                return define(unit, total + writeDriver(unit, usage.spill, byEntry), pieces.size() + 1);
            }
        }
    }

    /** The typed entry of a split unit. It makes the spill area, puts the arguments there and runs the pieces. */
    private int writeDriver(HiddenClass unit, Spill spill, Piece[] byEntry) {
        Assembler code = unit.staticMethod(METHOD, port.type());
        int area = 0;
        for (Parameter parameter : graph.parameters()) {
            area += parameter.kind().slots();
        }
        spill.allocate(code, area);
        int slot = 0;
        for (Parameter parameter : graph.parameters()) {
            if (spill.holds(parameter)) {
                spill.copy(code, area, parameter, slot);
            }
            slot += parameter.kind().slots();
        }
        code.pushObject(byEntry);
        Spill.pushArea(code, area);
        String descriptor = "(" + Piece[].class.descriptorString() + Spill.DESCRIPTORS + ")Ljava/lang/Object;";
        code.invoke(Opcodes.INVOKESTATIC, Piece.class, "runAll", descriptor);
        Adapters.fitResult(code, port.type().returnType(), port.callee());
        code.returnValue(Kind.of(port.type().returnType()));
        return code.end();
    }

    private BytecodeUnit define(HiddenClass unit, int bytes, int methods) {
        Adapters.writeGenericEntry(unit, METHOD, port.type(), port.callee());
        BytecodeUnit code = unit.instantiate(BytecodeUnit.class);
        code.attach(port, validity, bytes, methods);
        return code;
    }

    /** The variables that an exit to the state needs. */
    Variable[] variables(FrameState state) {
        Variable[] variables = stateVariables.get(state);
        if (variables == null) {
            variables = state.variables().toArray(new Variable[0]);
            stateVariables.put(state, variables);
        }
        return variables;
    }
}
