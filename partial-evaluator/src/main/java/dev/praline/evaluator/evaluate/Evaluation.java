package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.backend.Backend;
import dev.praline.evaluator.graph.Boxed;
import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Contents;
import dev.praline.evaluator.graph.Graph;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Parameter;
import dev.praline.evaluator.graph.Stamp;
import dev.praline.evaluator.graph.Terminator;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Virtual;
import dev.praline.evaluator.jvm.Bits;
import dev.praline.evaluator.jvm.Members;
import dev.praline.evaluator.jvm.MethodCode;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One run of the evaluator, and what all its paths share. */
public final class Evaluation {
    /** Past either of these, nothing more is inlined or unrolled, and so the evaluation comes to an end. */
    private static final int INSTRUCTION_BUDGET = 300_000;

    private static final long STEP_BUDGET = 30_000_000;

    final Graph graph;
    final Dialect dialect;
    final Speculations speculations;
    final Inlinability inlinability;
    final @Nullable Origins origins;
    final Facts facts = new Facts();
    final Constants constants;
    final Lambdas lambdas = new Lambdas();
    final Map<Widening.Key, Widening> widenings = new HashMap<>();
    final Map<Value, Double> probabilities = new HashMap<>();

    /** The instructions in the graph, less those of abandoned attempts at loops. */
    int size;

    /** The bytecode instructions evaluated, in all attempts. */
    long steps;

    /** The guest functions inlined so far, less those of abandoned attempts, by the dialect's measure. */
    int inlinedWeight;

    @Nullable
    Virtual argumentArray;

    boolean wroteArguments;

    public Evaluation(
            Graph graph, Dialect dialect, Speculations speculations, Backend backend, @Nullable Origins origins) {
        this.origins = origins;
        this.graph = graph;
        this.dialect = dialect;
        this.speculations = speculations;
        this.inlinability = new Inlinability(dialect, backend);
        this.constants = new Constants(dialect);
    }

    /**
     * Fills the graph with what {@code receiver.root(arguments)} does, for a method from {@code Object[]} to
     * {@code Object}. The graph's parameters are the array's elements, unless its one parameter is the array.
     */
    public void run(Method root, Object receiver) {
        MethodCode code = inlinability.codeOf(root);
        if (code == null) {
            throw new Bailout("the bytecode of " + Members.shortName(root) + " cannot be read, or was changed");
        }
        Path path = new Path(this, graph.entry());
        Value[] arguments = {Constant.reference(receiver), arguments(path)};
        Activation activation = Activation.root(code, arguments);
        path.enter(activation, arguments);
        path.resumeBefore(0);
        graph.entry().state = path.resume;
        path.check(new Operation.CheckValid(), Stamp.VOID);

        MethodEvaluator method = new MethodEvaluator(activation);
        method.run(path);
        for (Path returned : method.returned()) {
            finish(returned, activation);
        }
        for (Path thrown : method.thrown()) {
            thrown.block.end(new Terminator.Throw(new Value[] {thrown.real(thrown.outcome())}));
        }
        graph.analyze();
    }

    /** Whether the code stores into an argument array that the graph had to make up from its parameters. */
    public boolean writesToSpreadArguments() {
        return wroteArguments;
    }

    private Value arguments(Path path) {
        List<Class<?>> types = graph.port().type().parameterList();
        if (types.equals(List.of(Object[].class))) {
            return graph.parameters().get(0);
        }
        Value[] elements = new Value[types.size()];
        for (int i = 0; i < elements.length; i++) {
            Parameter parameter = graph.parameters().get(i);
            elements[i] = types.get(i).isPrimitive() ? new Boxed(types.get(i), parameter) : parameter;
        }
        argumentArray = path.allocate(Object[].class, new Contents.Elements(elements));
        return argumentArray;
    }

    private void finish(Path path, Activation root) {
        Class<?> type = graph.port().type().returnType();
        Value result = path.outcome();
        if (type.isPrimitive()) {
            Value fits = Conditions.instanceOf(path, result, Bits.boxClass(type), false);
            if (!path.guard(fits, true, Departure.invalidating("a result of a new type", root.place(0)))) {
                return;
            }
            result = Boxes.unbox(path, result, type);
        }
        path.block.end(new Terminator.Return(new Value[] {path.real(result)}));
    }

    boolean isOverBudget() {
        return size > INSTRUCTION_BUDGET || steps > STEP_BUDGET;
    }
}
