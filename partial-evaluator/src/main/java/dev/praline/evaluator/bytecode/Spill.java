package dev.praline.evaluator.bytecode;

import dev.praline.evaluator.emit.Assembler;
import dev.praline.evaluator.emit.TypeOperations;
import dev.praline.evaluator.graph.Variable;
import dev.praline.evaluator.jvm.Kind;
import org.objectweb.asm.Opcodes;

/**
 * The layout of a split unit's spill area: an array of {@link Bits} and an array of references, in two adjacent
 * locals. A variable is written there where it is defined and has its place to itself, so an exit finds it at no cost.
 */
final class Spill {
    static final String DESCRIPTORS = "[J[Ljava/lang/Object;";

    /** The reference that carries the unit's result, or an exception to a handler in another piece. */
    static final int HANDOVER = 0;

    /** By variable; 0 for one that has no place. */
    private final int[] places;

    private int primitives = 1;
    private int references = 1;

    Spill(int variableCount) {
        places = new int[variableCount];
    }

    void reserve(Variable variable) {
        if (places[variable.id] == 0) {
            places[variable.id] = variable.kind() == Kind.REFERENCE ? references++ : primitives++;
        }
    }

    boolean holds(Variable variable) {
        return places.length > 0 && places[variable.id] != 0;
    }

    /** The index in the array for the variable's kind. */
    int place(Variable variable) {
        return places[variable.id];
    }

    void allocate(Assembler code, int area) {
        code.push(primitives);
        TypeOperations.newArray(code, long[].class);
        code.store(Kind.REFERENCE, area);
        code.push(references);
        TypeOperations.newArray(code, Object[].class);
        code.store(Kind.REFERENCE, area + 1);
    }

    static void pushArea(Assembler code, int area) {
        code.load(Kind.REFERENCE, area);
        code.load(Kind.REFERENCE, area + 1);
    }

    /** Pushes the array and the index. */
    void pushPlace(Assembler code, int area, Variable variable) {
        code.load(Kind.REFERENCE, variable.kind() == Kind.REFERENCE ? area + 1 : area);
        code.push(place(variable));
    }

    /** Stores the value on the stack in the place that lies under it. */
    static void store(Assembler code, Kind kind) {
        code.toBits(kind);
        code.op(kind == Kind.REFERENCE ? Opcodes.AASTORE : Opcodes.LASTORE);
    }

    void load(Assembler code, int area, Variable variable) {
        pushPlace(code, area, variable);
        code.op(variable.kind() == Kind.REFERENCE ? Opcodes.AALOAD : Opcodes.LALOAD);
        code.fromBits(variable.kind());
    }

    /** Copies a variable from its local. */
    void copy(Assembler code, int area, Variable variable, int slot) {
        pushPlace(code, area, variable);
        code.load(variable.kind(), slot);
        store(code, variable.kind());
    }

    /** In a piece, moves the reference on the stack to {@link #HANDOVER}. */
    static void handOver(Assembler code) {
        code.load(Kind.REFERENCE, Piece.AREA + 1);
        code.op(Opcodes.SWAP);
        code.push(HANDOVER);
        code.op(Opcodes.SWAP);
        code.op(Opcodes.AASTORE);
    }

    static void takeOver(Assembler code) {
        code.load(Kind.REFERENCE, Piece.AREA + 1);
        code.push(HANDOVER);
        code.op(Opcodes.AALOAD);
    }
}
