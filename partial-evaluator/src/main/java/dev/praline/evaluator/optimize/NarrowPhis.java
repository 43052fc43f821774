package dev.praline.evaluator.optimize;

import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Graph;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Phi;
import dev.praline.evaluator.graph.Stamp;
import dev.praline.evaluator.graph.Terminator;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.jvm.Bits;
import dev.praline.evaluator.jvm.Operator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Frames and objects store every number as 64 bits, so a double that goes round a loop would be a phi of longs, with a
 * conversion at each end. This gives such a phi a twin of the kind that the arithmetic uses.
 */
final class NarrowPhis {
    private final Graph graph;
    private final Operator decode;
    private final Operator encode;
    private final Map<Phi, Block> blocks = new HashMap<>();
    private final Map<Phi, Phi> twins = new LinkedHashMap<>();
    private final Set<Phi> rejected = new HashSet<>();

    private NarrowPhis(Graph graph, Operator decode, Operator encode) {
        this.graph = graph;
        this.decode = decode;
        this.encode = encode;
        for (Block block : graph.blocks()) {
            for (Phi phi : block.phis) {
                blocks.put(phi, block);
            }
        }
    }

    /** Returns whether it changed anything. With {@code everyState}, a block's state must keep naming its phis. */
    static boolean introduce(Graph graph, boolean everyState) {
        boolean changed = run(graph, Operator.BITS_TO_DOUBLE, Operator.DOUBLE_TO_BITS, !everyState);
        changed |= run(graph, Operator.L2I, Operator.I2L, false);
        changed |= run(graph, Operator.BITS_TO_FLOAT, Operator.FLOAT_TO_BITS, false);
        return changed;
    }

    private static boolean run(Graph graph, Operator decode, Operator encode, boolean replaceOriginals) {
        List<Instruction> decodings = new ArrayList<>();
        for (Block block : graph.blocks()) {
            for (Instruction instruction : block.instructions) {
                if (operand(instruction, decode) instanceof Phi) {
                    decodings.add(instruction);
                }
            }
        }
        return !decodings.isEmpty() && new NarrowPhis(graph, decode, encode).replace(decodings, replaceOriginals);
    }

    private static @Nullable Value operand(Value value, Operator operator) {
        Value[] operands = value.operandsOf(operator);
        return operands == null ? null : operands[0];
    }

    private boolean replace(List<Instruction> decodings, boolean replaceOriginals) {
        for (Instruction decoding : decodings) {
            addTwins((Phi) decoding.inputs[0]);
        }
        Substitution substitution = new Substitution();
        for (Instruction decoding : decodings) {
            Phi twin = twins.get((Phi) decoding.inputs[0]);
            if (twin != null) {
                substitution.put(decoding, twin);
            }
        }
        for (Map.Entry<Phi, Phi> pair : twins.entrySet()) {
            passDecodedInputs(pair.getKey());
            if (replaceOriginals) {
                // Only exits use it, and the host compiler computes it there.
                Instruction encoding = graph.newInstruction(
                        new Operation.Arithmetic(encode), Stamp.any(encode.result), pair.getValue());
                blockOf(pair.getKey()).instructions.add(0, encoding);
                substitution.put(pair.getKey(), encoding);
            }
        }
        substitution.apply(graph);
        return !twins.isEmpty();
    }

    /** Gives twins to the phi and those that flow into it, if what else flows in is encoded, constant or loaded. */
    private void addTwins(Phi first) {
        if (twins.containsKey(first) || rejected.contains(first)) {
            return;
        }
        List<Phi> web = new ArrayList<>(List.of(first));
        Set<Phi> seen = new HashSet<>(web);
        for (int next = 0; next < web.size(); next++) {
            Block block = blockOf(web.get(next));
            int position = block.phis.indexOf(web.get(next));
            for (Block predecessor : block.predecessors()) {
                Value input = predecessor.terminator().inputs()[position];
                if (input instanceof Phi phi ? rejected.contains(phi) : !isCheapToDecode(input)) {
                    rejected.add(first);
                    return;
                } else if (input instanceof Phi phi && !twins.containsKey(phi) && seen.add(phi)) {
                    web.add(phi);
                }
            }
        }
        for (Phi phi : web) {
            twins.put(phi, graph.newPhi(blockOf(phi), Stamp.any(decode.result)));
        }
    }

    private boolean isCheapToDecode(Value value) {
        if (value instanceof Constant constant) {
            // A compiler need not keep the payload of a constant NaN.
            return decode != Operator.BITS_TO_DOUBLE || !Double.isNaN(Bits.toDouble(constant.bits));
        }
        return operand(value, encode) != null
                || (value instanceof Instruction load
                        && (load.operation instanceof Operation.LoadElement
                                || load.operation instanceof Operation.LoadField));
    }

    /** Twins get their inputs in the order in which they were added to their blocks. */
    private void passDecodedInputs(Phi phi) {
        Block block = blockOf(phi);
        int position = block.phis.indexOf(phi);
        for (Block predecessor : block.predecessors()) {
            Value[] old = predecessor.terminator().inputs();
            Value[] inputs = Arrays.copyOf(old, old.length + 1);
            inputs[old.length] = decoded(old[position], predecessor);
            predecessor.end(new Terminator.Jump(block, inputs));
        }
    }

    private Value decoded(Value value, Block block) {
        if (value instanceof Constant constant) {
            return Constant.primitive(decode.result, decode.apply(constant.bits, 0));
        }
        Value known = value instanceof Phi phi ? twins.get(phi) : operand(value, encode);
        if (known != null) {
            return known;
        }
        Instruction decoding = graph.newInstruction(new Operation.Arithmetic(decode), Stamp.any(decode.result), value);
        block.instructions.add(decoding);
        return decoding;
    }

    private Block blockOf(Phi phi) {
        return Objects.requireNonNull(blocks.get(phi));
    }
}
