package dev.praline.evaluator.explain;

import dev.praline.evaluator.evaluate.Origins;
import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.Graph;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Terminator;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Variable;
import dev.praline.evaluator.jvm.Kind;
import dev.praline.evaluator.jvm.Members;
import dev.praline.internal.compiler.Explanation;
import dev.praline.source.SourceSection;
import java.lang.reflect.Member;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes a graph as code in the style of Java, under the guest lines that it comes from. */
final class Listing {
    private final Origins origins;
    private final StringBuilder text = new StringBuilder();
    private final Expressions expressions;
    private String guestLine = "";
    private String shownGuestLine = "";
    private boolean fallsThrough = true;

    private Listing(Graph graph, Origins origins) {
        this.origins = origins;
        this.expressions = new Expressions(graph);
    }

    /** Returns the text, and adds each block's part of it to the list. */
    static String of(Graph graph, Origins origins, List<Explanation.Block> parts) {
        Listing listing = new Listing(graph, origins);
        String result = Members.shortName(graph.port().type().returnType());
        listing.text.append(result + " " + graph.port().name() + listing.declarations(graph.parameters()) + "\n");
        int start = 0;
        List<Block> shown = graph.blocks().stream().filter(Listing::isShown).toList();
        for (int i = 0; i < shown.size(); i++) {
            Block block = shown.get(i);
            listing.write(block, i + 1 < shown.size() ? shown.get(i + 1) : null);
            List<String> next = block.terminator().successors().stream()
                    .filter(Listing::isShown)
                    .map(Listing::label)
                    .toList();
            parts.add(new Explanation.Block(label(block), listing.text.substring(start), next, block.frequency()));
            start = listing.text.length();
        }
        return listing.text.toString();
    }

    static String calleeOf(Operation.Call call) {
        if (call instanceof Operation.Invoke invoke) {
            Object callee = invoke.code().linked(invoke.index());
            return callee instanceof Member member ? Members.shortName(member) : "invokedynamic";
        }
        return ((Operation.CallUnit) call).port().name();
    }

    /** After nearly every call comes a handler that has never run, and only deoptimizes. */
    private static boolean isShown(Block block) {
        return !(block.terminator() instanceof Terminator.Deoptimize
                && block.instructions.size() == 1
                && block.instructions.get(0).operation instanceof Operation.CaughtException);
    }

    private void write(Block block, @Nullable Block next) {
        if (!fallsThrough) {
            text.append(label(block)).append(block.phis.isEmpty() ? "" : declarations(block.phis));
            text.append(":\n");
        }
        for (Instruction instruction : block.instructions) {
            noteGuestLine(instruction);
            if (!(instruction.operation instanceof Operation.CheckValid) && expressions.needsLine(instruction)) {
                String value = expressions.definition(instruction);
                line(instruction.kind() == Kind.VOID ? value : expressions.of(instruction) + " = " + value);
            }
        }
        Terminator end = block.terminator() instanceof Terminator.Catch call && !isShown(call.handler())
                ? new Terminator.Jump(call.normal(), new Value[0])
                : block.terminator();
        fallsThrough = end instanceof Terminator.Jump jump
                && jump.target() == next
                && jump.target().predecessors().size() == 1;
        if (!fallsThrough) {
            line(end(end));
        }
    }

    /** An instruction that is written inside a later line gives that its place, unless it has one of its own. */
    private void noteGuestLine(Instruction instruction) {
        Site site = Site.of(instruction, origins);
        SourceSection position = site == null ? null : site.position();
        if (position != null) {
            guestLine = position.getSource().getName() + ":" + position.getStartLine();
        }
    }

    private String end(Terminator end) {
        Value[] inputs = end.inputs();
        if (end instanceof Terminator.Jump jump) {
            return "goto " + label(jump.target()) + (inputs.length == 0 ? "" : expressions.list(inputs));
        } else if (end instanceof Terminator.Branch branch) {
            return "if (%s) goto %s else %s"
                    .formatted(expressions.of(inputs[0]), label(branch.ifTrue()), label(branch.ifFalse()));
        } else if (end instanceof Terminator.Switch choice) {
            StringJoiner cases = new StringJoiner(", ", "switch (" + expressions.of(inputs[0]) + ") ", "");
            for (int i = 0; i <= choice.keys().length; i++) {
                Object key = i < choice.keys().length ? choice.keys()[i] : "default";
                cases.add(key + ": " + label(choice.successors().get(i)));
            }
            return cases.toString();
        } else if (end instanceof Terminator.Catch handled) {
            return "goto %s, or on %s %s"
                    .formatted(label(handled.normal()), Members.shortName(handled.type()), label(handled.handler()));
        } else if (end instanceof Terminator.Deoptimize deoptimize) {
            return "deoptimize: " + deoptimize.exit().describe();
        }
        return (end instanceof Terminator.Throw ? "throw " : "return ") + expressions.of(inputs[0]);
    }

    private static String label(Block block) {
        return (block.isLoopHeader() ? "loop" : "block") + block.index();
    }

    private String declarations(List<? extends Variable> variables) {
        return variables.stream()
                .map(variable -> Members.shortName(
                                variable.kind() == Kind.REFERENCE
                                        ? variable.stamp().type()
                                        : variable.kind().type)
                        + " " + expressions.of(variable))
                .collect(Collectors.joining(", ", "(", ")"));
    }

    private void line(String line) {
        if (!guestLine.equals(shownGuestLine)) {
            shownGuestLine = guestLine;
            text.append("    // ").append(guestLine).append('\n');
        }
        text.append("    ").append(line).append('\n');
    }
}
