package dev.praline.graal.translation;

import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.Graph;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Loop;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Parameter;
import dev.praline.evaluator.graph.Phi;
import dev.praline.evaluator.graph.Terminator;
import java.lang.reflect.Constructor;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import jdk.graal.compiler.core.common.type.StampPair;
import jdk.graal.compiler.nodes.AbstractBeginNode;
import jdk.graal.compiler.nodes.AbstractMergeNode;
import jdk.graal.compiler.nodes.BeginNode;
import jdk.graal.compiler.nodes.EndNode;
import jdk.graal.compiler.nodes.FixedWithNextNode;
import jdk.graal.compiler.nodes.IfNode;
import jdk.graal.compiler.nodes.InvokeWithExceptionNode;
import jdk.graal.compiler.nodes.LoopBeginNode;
import jdk.graal.compiler.nodes.LoopEndNode;
import jdk.graal.compiler.nodes.LoopExitNode;
import jdk.graal.compiler.nodes.MergeNode;
import jdk.graal.compiler.nodes.ParameterNode;
import jdk.graal.compiler.nodes.ProfileData.BranchProbabilityData;
import jdk.graal.compiler.nodes.ProfileData.SwitchProbabilityData;
import jdk.graal.compiler.nodes.ReturnNode;
import jdk.graal.compiler.nodes.StartNode;
import jdk.graal.compiler.nodes.UnwindNode;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.ValuePhiNode;
import jdk.graal.compiler.nodes.extended.IntegerSwitchNode;
import jdk.graal.compiler.phases.common.DeadCodeEliminationPhase;

/** Translates a graph block by block, in an order that has every predecessor but a loop's ends come first. */
public final class Translator {
    /** Graal lays out and allocates registers by frequency, and takes a zero for code that never runs. */
    private static final double MIN_PROBABILITY = 0.0001;

    private static final double UNKNOWN = 0.5;
    private static final double LOOP_GOES_ON = 0.99;

    private final Graph graph;
    private final Nodes nodes;
    private final Values values;
    private final Facts facts;
    private final States states;
    private final Exits exits;
    private final Instructions instructions;
    private final JdkIntrinsics intrinsics;
    private final Calls calls;

    /** The node that each block starts with, which its first predecessor makes. */
    private final Map<Block, FixedWithNextNode> starts = new HashMap<>();

    private final Map<Phi, ValuePhiNode> phis = new HashMap<>();

    private Translator(Translation translation) {
        graph = translation.source();
        nodes = new Nodes(translation);
        values = new Values(graph, nodes);
        facts = new Facts(nodes, values);
        states = new States(translation, nodes, values);
        exits = new Exits(translation, nodes);
        instructions = new Instructions(nodes, values, facts, states, exits);
        intrinsics = new JdkIntrinsics(nodes);
        calls = new Calls(translation, nodes, values, facts, states, intrinsics);
    }

    /**
     * Initializes the classes that the graph constructs, as Graal's allocation does not. That belongs on the thread
     * that asked for the code, which may itself be initializing one of them.
     */
    public static void prepare(Graph graph) {
        for (Block block : graph.blocks()) {
            for (Instruction instruction : block.instructions) {
                if (instruction.operation instanceof Operation.Invoke invoke
                        && invoke.code().linked(invoke.index()) instanceof Constructor<?> constructor) {
                    Nodes.type(constructor.getDeclaringClass()).initialize();
                }
            }
        }
    }

    public static void translate(Translation translation) {
        ExceptionEdges.complete(translation.source());
        new Translator(translation).run();
    }

    private void run() {
        List<Parameter> parameters = graph.parameters();
        for (int i = 0; i < parameters.size(); i++) {
            Parameter parameter = parameters.get(i);
            values.define(parameter, nodes.add(new ParameterNode(i, StampPair.createSingle(Nodes.stampOf(parameter)))));
        }
        starts.put(graph.entry(), nodes.graph.start());
        for (Block block : graph.blocks()) {
            begin(block);
            instructions.translate(block);
            end(block);
        }
        intrinsics.apply();
        new DeadCodeEliminationPhase().apply(nodes.graph);
    }

    private void begin(Block block) {
        FixedWithNextNode start = Objects.requireNonNull(starts.get(block));
        values.enter(block);
        nodes.continueAt(start);
        if (start instanceof AbstractMergeNode merge) {
            values.merged(merge);
            for (Phi phi : block.phis) {
                values.define(phi, Objects.requireNonNull(phis.get(phi)));
            }
            merge.setStateAfter(states.of(block.state));
        } else if (start instanceof StartNode entry) {
            entry.setStateAfter(states.of(block.state));
        } else {
            Block predecessor = block.predecessors().get(0);
            ValueNode guard = start;
            for (Loop loop = predecessor.loop(); loop != null && !loop.contains(block); loop = loop.parent()) {
                LoopExitNode exit = nodes.add(new LoopExitNode((LoopBeginNode) starts.get(loop.header())));
                values.left(loop, exit);
                exit.setStateAfter(states.of(block.state));
                guard = exit;
            }
            if (predecessor.terminator() instanceof Terminator.Branch branch) {
                facts.learn(branch.inputs()[0], block == branch.ifTrue(), guard);
            }
        }
    }

    private void end(Block block) {
        Terminator terminator = block.terminator();
        if (terminator instanceof Terminator.Jump jump) {
            jump(block, jump);
        } else if (terminator instanceof Terminator.Branch branch) {
            branch(block, branch);
        } else if (terminator instanceof Terminator.Switch choice) {
            choose(choice);
        } else if (terminator instanceof Terminator.Catch edge) {
            Instruction call = block.instructions.get(block.instructions.size() - 1);
            InvokeWithExceptionNode invoke =
                    calls.translate(call, edge.handler().instructions.get(0));
            invoke.setNext(newStart(edge.normal()));
            starts.put(edge.handler(), invoke.exceptionEdge());
        } else if (terminator instanceof Terminator.Deoptimize deoptimize) {
            exits.deoptimize(deoptimize.exit());
        } else if (terminator instanceof Terminator.Throw) {
            nodes.add(new UnwindNode(facts.instance(terminator.inputs()[0], Throwable.class)));
        } else {
            nodes.add(new ReturnNode(values.of(terminator.inputs()[0])));
        }
    }

    private AbstractBeginNode newStart(Block block) {
        BeginNode begin = nodes.graph.add(new BeginNode());
        starts.put(block, begin);
        return begin;
    }

    /** Even a block with one predecessor gets a merge, which Graal removes. */
    private void jump(Block from, Terminator.Jump jump) {
        Block target = jump.target();
        AbstractMergeNode merge = (AbstractMergeNode) starts.computeIfAbsent(target, this::newMerge);
        for (int i = 0; i < jump.inputs().length; i++) {
            Phi phi = target.phis.get(i);
            Objects.requireNonNull(phis.get(phi)).addInput(facts.input(jump.inputs()[i], phi));
        }
        if (target.index() <= from.index()) {
            nodes.add(new LoopEndNode((LoopBeginNode) merge));
        } else {
            merge.addForwardEnd(nodes.add(new EndNode()));
        }
    }

    private AbstractMergeNode newMerge(Block block) {
        AbstractMergeNode merge = nodes.graph.add(block.isLoopHeader() ? new LoopBeginNode() : new MergeNode());
        for (Phi phi : block.phis) {
            phis.put(phi, nodes.graph.addWithoutUnique(new ValuePhiNode(Nodes.stampOf(phi), merge)));
        }
        return merge;
    }

    private void branch(Block block, Terminator.Branch branch) {
        Condition condition = Condition.of(values.of(branch.inputs()[0]));
        AbstractBeginNode ifTrue = newStart(branch.ifTrue());
        AbstractBeginNode ifFalse = newStart(branch.ifFalse());
        BranchProbabilityData profile = profile(block, branch);
        nodes.add(
                condition.negated()
                        ? new IfNode(condition.test(), ifFalse, ifTrue, profile.negated())
                        : new IfNode(condition.test(), ifTrue, ifFalse, profile));
    }

    private static BranchProbabilityData profile(Block block, Terminator.Branch branch) {
        double probability = branch.probability();
        if (probability != UNKNOWN) {
            return BranchProbabilityData.injected(
                    Math.min(Math.max(probability, MIN_PROBABILITY), 1 - MIN_PROBABILITY));
        }
        Loop loop = block.loop();
        return loop == null || loop.contains(branch.ifTrue()) == loop.contains(branch.ifFalse())
                ? BranchProbabilityData.unknown()
                : BranchProbabilityData.injected(LOOP_GOES_ON, loop.contains(branch.ifFalse()));
    }

    private void choose(Terminator.Switch choice) {
        int count = choice.successors().size();
        AbstractBeginNode[] successors = new AbstractBeginNode[count];
        Arrays.setAll(successors, i -> newStart(choice.successors().get(i)));
        int[] order = new int[count];
        Arrays.setAll(order, i -> i);
        double[] probabilities = new double[count];
        Arrays.fill(probabilities, 1.0 / count);
        nodes.add(new IntegerSwitchNode(
                values.of(choice.inputs()[0]),
                successors,
                choice.keys(),
                order,
                SwitchProbabilityData.unknown(probabilities)));
    }
}
