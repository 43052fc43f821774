package dev.praline.evaluator.graph;

import dev.praline.evaluator.jvm.Kind;
import dev.praline.evaluator.jvm.Members;
import java.lang.reflect.Member;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/** Writes a graph as text, one instruction a line. */
public final class GraphPrinter {
    private GraphPrinter() {}

    static String print(Graph graph) {
        StringBuilder text = new StringBuilder(graph.port().name() + declarations(graph.parameters()) + "\n");
        for (Block block : graph.blocks()) {
            text.append(block).append(block.phis.isEmpty() ? "" : declarations(block.phis));
            text.append(block.isLoopHeader() ? ": loop\n" : ":\n");
            for (Instruction instruction : block.instructions) {
                text.append("  ").append(line(instruction)).append('\n');
            }
            text.append("  ").append(line(block.terminator())).append('\n');
        }
        return text.toString();
    }

    private static String declarations(List<? extends Variable> variables) {
        StringJoiner joined = new StringJoiner(", ", "(", ")");
        for (Variable variable : variables) {
            joined.add(variable + ": " + variable.stamp());
        }
        return joined.toString();
    }

    public static String line(Instruction instruction) {
        String line = name(instruction.operation) + inputs(instruction.inputs);
        if (instruction.kind() != Kind.VOID) {
            line = instruction + " = " + line + " : " + instruction.stamp();
        }
        if (instruction.operation instanceof Operation.Guard guard) {
            line += "  // " + guard.exit().describe();
        }
        return line;
    }

    public static String name(Operation operation) {
        String name = operation.getClass().getSimpleName();
        if (operation instanceof Operation.Arithmetic arithmetic) {
            return arithmetic.operator().name();
        } else if (operation instanceof Operation.ExactArithmetic exact) {
            return exact.operator().name();
        } else if (operation instanceof Operation.Compare compare) {
            return compare.relation().name();
        } else if (operation instanceof Operation.InstanceOf test) {
            return (test.exact() ? "IsExactly " : "InstanceOf ") + Members.shortName(test.type());
        } else if (operation instanceof Operation.LoadField load) {
            return name + " " + Members.shortName(load.field());
        } else if (operation instanceof Operation.StoreField store) {
            return name + " " + Members.shortName(store.field());
        } else if (operation instanceof Operation.Invoke invoke) {
            Object callee = invoke.code().linked(invoke.index());
            return name + " " + (callee instanceof Member member ? Members.shortName(member) : callee);
        } else if (operation instanceof Operation.CallUnit call) {
            return name + " " + call.port().name();
        } else if (operation instanceof Operation.Guard guard) {
            return guard.expected() ? "Guard" : "GuardNot";
        }
        return name;
    }

    public static String line(Terminator terminator) {
        String line = terminator.getClass().getSimpleName() + inputs(terminator.inputs());
        if (terminator instanceof Terminator.Deoptimize deoptimize) {
            return line + "  // " + deoptimize.exit().describe();
        } else if (terminator instanceof Terminator.Switch choice) {
            line += " " + Arrays.toString(choice.keys());
        }
        return terminator.successors().isEmpty() ? line : line + " -> " + terminator.successors();
    }

    private static String inputs(Value[] inputs) {
        StringJoiner joined = new StringJoiner(", ", " ", "").setEmptyValue("");
        for (Value input : inputs) {
            joined.add(input.toString());
        }
        return joined.toString();
    }
}
