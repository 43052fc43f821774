package dev.praline.evaluator.graph;

import java.util.ArrayList;
import java.util.List;

/** The code of one unit. */
public final class Graph {
    private final Port port;
    private final List<Parameter> parameters = new ArrayList<>();
    private final Block entry = new Block();
    private List<Block> blocks = List.of();
    private int variableCount;
    private int virtualCount;

    public Graph(Port port) {
        this.port = port;
        for (Class<?> type : port.type().parameterList()) {
            Stamp stamp = Stamp.declared(type);
            parameters.add(new Parameter(variableCount++, type.isArray() ? stamp.withoutNull() : stamp));
        }
    }

    /** The port that the code serves. A call through it is a recursive call. */
    public Port port() {
        return port;
    }

    public List<Parameter> parameters() {
        return parameters;
    }

    /** The first block. Nothing jumps to it. */
    public Block entry() {
        return entry;
    }

    /** The reachable blocks, as of the last {@link #analyze()}. */
    public List<Block> blocks() {
        return blocks;
    }

    /** Orders the blocks, and finds their predecessors, dominators, loops and frequencies. */
    public void analyze() {
        blocks = ControlFlow.analyze(entry);
    }

    public int variableCount() {
        return variableCount;
    }

    public int instructionCount() {
        int count = 0;
        for (Block block : blocks) {
            count += block.instructions.size();
        }
        return count;
    }

    public Instruction newInstruction(Operation operation, Stamp stamp, Value... inputs) {
        return new Instruction(variableCount++, operation, stamp, inputs);
    }

    /** Adds a phi to the block. */
    public Phi newPhi(Block block, Stamp stamp) {
        Phi phi = new Phi(variableCount++, stamp);
        block.phis.add(phi);
        return phi;
    }

    public Virtual newVirtual(Class<?> type) {
        return new Virtual(virtualCount++, type);
    }

    @Override
    public String toString() {
        return GraphPrinter.print(this);
    }
}
