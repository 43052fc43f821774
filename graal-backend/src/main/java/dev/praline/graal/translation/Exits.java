package dev.praline.graal.translation;

import dev.praline.evaluator.graph.Exit;
import java.util.function.Function;
import jdk.graal.compiler.nodes.DeoptimizeNode;
import jdk.graal.compiler.nodes.FixedGuardNode;
import jdk.graal.compiler.nodes.LogicNode;
import jdk.graal.compiler.nodes.calc.IntegerLowerThanNode;
import jdk.graal.compiler.nodes.calc.IsNullNode;
import jdk.graal.compiler.nodes.java.InstanceOfNode;
import jdk.graal.compiler.replacements.nodes.arithmetic.IntegerExactOverflowNode;
import jdk.vm.ci.meta.DeoptimizationAction;
import jdk.vm.ci.meta.DeoptimizationReason;
import jdk.vm.ci.meta.SpeculationLog.Speculation;

/**
 * Translates the ways into the interpreter. None is given a state: Graal resumes after the last side effect, as the
 * evaluator does, and so is free to move a guard.
 */
final class Exits {
    private final Nodes nodes;
    private final Function<Exit, Speculation> speculations;

    Exits(Translation translation, Nodes nodes) {
        this.nodes = nodes;
        this.speculations = translation.speculations();
    }

    /** Takes the exit unless the condition holds. */
    FixedGuardNode guard(Condition condition, Exit exit) {
        LogicNode test = condition.test();
        return nodes.add(
                new FixedGuardNode(test, reason(test), action(exit), speculations.apply(exit), condition.negated()));
    }

    void deoptimize(Exit exit) {
        DeoptimizeNode node =
                new DeoptimizeNode(action(exit), DeoptimizationReason.TransferToInterpreter, speculations.apply(exit));
        // As a guard it could leave early and often, where the code stays and so would never learn better.
        node.mayConvertToGuard(exit.invalidates());
        nodes.add(node);
    }

    private static DeoptimizationAction action(Exit exit) {
        return exit.invalidates() ? DeoptimizationAction.InvalidateRecompile : DeoptimizationAction.None;
    }

    /** When a guard that Graal moved out of a loop fails, it stops moving the others that have the same reason. */
    private static DeoptimizationReason reason(LogicNode test) {
        if (test instanceof IsNullNode) {
            return DeoptimizationReason.NullCheckException;
        } else if (test instanceof InstanceOfNode) {
            return DeoptimizationReason.ClassCastException;
        } else if (test instanceof IntegerExactOverflowNode) {
            return DeoptimizationReason.ArithmeticException;
        }
        return test instanceof IntegerLowerThanNode
                ? DeoptimizationReason.BoundsCheckException
                : DeoptimizationReason.TransferToInterpreter;
    }
}
