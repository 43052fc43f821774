package dev.praline.evaluator.bytecode;

import static dev.praline.evaluator.bytecode.Bench.number;

import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.Exit;
import dev.praline.evaluator.graph.Stamp;
import dev.praline.evaluator.graph.Terminator;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.jvm.Operator;
import dev.praline.evaluator.jvm.Relation;
import dev.praline.internal.compiler.CompiledCode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A random structured program over some longs, which can be run directly and built as a graph. */
final class RandomProgram {
    private static final Operator[] OPERATORS = {Operator.LADD, Operator.LSUB, Operator.LMUL, Operator.LXOR};
    private static final Exit EXIT = new Bench.Reason("the chosen guard", false);

    private interface Statement {
        /** Returns false at the guard that fails. */
        boolean run(long[] variables, long failing);

        void build(Bench bench, Value[] variables);
    }

    private final Random random;
    private final int width;
    private final Statement body;
    private int guards;

    RandomProgram(long seed, int statements, int width) {
        this.random = new Random(seed);
        this.width = width;
        this.body = sequence(statements, 0);
    }

    int guards() {
        return guards;
    }

    /** The variables at the end, or when the guard with this number is first reached. */
    Object run(long input, long failing) {
        long[] variables = new long[width];
        Arrays.setAll(variables, i -> input + i);
        body.run(variables, failing);
        return Arrays.stream(variables).boxed().toList();
    }

    CompiledCode compile() {
        Bench bench = new Bench("", 0L, 0L);
        Value[] variables = new Value[width];
        Arrays.setAll(variables, i -> bench.compute(Operator.LADD, bench.parameter(0), number(i)));
        body.build(bench, variables);
        bench.block.end(new Terminator.Deoptimize(EXIT, bench.listing(variables)));
        return bench.emit();
    }

    private Statement sequence(int size, int depth) {
        List<Statement> parts = new ArrayList<>();
        for (int left = size; left > 0; ) {
            int choice = random.nextInt(20);
            int inner =
                    choice < 2 && depth < 4 ? 1 + random.nextInt(random.nextInt(8) == 0 ? left : Math.min(left, 8)) : 0;
            parts.add(
                    inner > 0
                            ? (choice == 0 ? loop(inner, depth) : choice(inner, depth))
                            : choice < 4 ? guard() : choice < 6 ? call() : choice < 8 ? swap() : assignment());
            left -= Math.max(1, inner);
        }
        return statement(
                (variables, failing) -> parts.stream().allMatch(part -> part.run(variables, failing)),
                (bench, variables) -> parts.forEach(part -> part.build(bench, variables)));
    }

    private Statement assignment() {
        int target = random.nextInt(width);
        int other = random.nextInt(width);
        long constant = random.nextLong();
        Operator operator = OPERATORS[random.nextInt(OPERATORS.length)];
        return statement(
                (variables, failing) -> {
                    variables[target] = operator.apply(variables[target], variables[other]) + constant;
                    return true;
                },
                (bench, variables) -> variables[target] = bench.compute(
                        Operator.LADD, bench.compute(operator, variables[target], variables[other]), number(constant)));
    }

    private Statement swap() {
        int a = random.nextInt(width);
        int b = random.nextInt(width);
        return statement(
                (variables, failing) -> {
                    long first = variables[a];
                    variables[a] = variables[b];
                    variables[b] = first;
                    return true;
                },
                (bench, variables) -> Collections.swap(Arrays.asList(variables), a, b));
    }

    private Statement guard() {
        long id = guards++;
        return statement(
                (variables, failing) -> failing != id,
                (bench, variables) -> bench.guard(
                        bench.compare(bench.parameter(1), Relation.EQ, number(id)),
                        false,
                        EXIT,
                        bench.listing(variables)));
    }

    private static final class Odd extends RuntimeException {
        Odd() {
            super(null, null, false, false);
        }
    }

    private static long half(long value) {
        if ((value & 1) != 0) {
            throw new Odd();
        }
        return value / 2 + 12345;
    }

    static long callsHalf(long value) {
        return half(value);
    }

    private Statement call() {
        int target = random.nextInt(width);
        return statement(
                (variables, failing) -> {
                    variables[target] = (variables[target] & 1) == 0 ? half(variables[target]) : variables[target] * 3;
                    return true;
                },
                (bench, variables) -> {
                    Value[] normal = variables.clone();
                    normal[target] = bench.callAsIn(RandomProgram.class, "callsHalf", Stamp.LONG, variables[target]);
                    Block handler = bench.catching(Odd.class);
                    Block returned = bench.block;
                    bench.block = handler;
                    variables[target] = bench.compute(Operator.LMUL, variables[target], number(3));
                    merge(bench, variables, returned, normal);
                });
    }

    private Statement choice(int size, int depth) {
        int a = random.nextInt(width);
        int b = random.nextInt(width);
        Relation relation = Relation.values()[random.nextInt(6)];
        Statement then = sequence(size - size / 3, depth + 1);
        Statement otherwise = sequence(size / 3, depth + 1);
        return statement(
                (variables, failing) ->
                        (relation.holds(variables[a], variables[b]) ? then : otherwise).run(variables, failing),
                (bench, variables) -> {
                    Block ifFalse = bench.branch(bench.compare(variables[a], relation, variables[b]));
                    Value[] first = variables.clone();
                    then.build(bench, first);
                    Block firstEnd = bench.block;
                    bench.block = ifFalse;
                    otherwise.build(bench, variables);
                    merge(bench, variables, firstEnd, first);
                });
    }

    private static void merge(Bench bench, Value[] variables, Block otherEnd, Value[] others) {
        Block merge = new Block();
        int[] differing = IntStream.range(0, variables.length)
                .filter(i -> variables[i] != others[i])
                .toArray();
        bench.jump(merge, Arrays.stream(differing).mapToObj(i -> variables[i]).toArray(Value[]::new));
        bench.block = otherEnd;
        bench.jump(merge, Arrays.stream(differing).mapToObj(i -> others[i]).toArray(Value[]::new));
        Arrays.stream(differing).forEach(i -> variables[i] = bench.graph.newPhi(merge, Stamp.LONG));
        bench.block = merge;
    }

    private Statement loop(int size, int depth) {
        Statement inner = sequence(size, depth + 1);
        return statement(
                (variables, failing) -> IntStream.range(0, 3).allMatch(i -> inner.run(variables, failing)),
                (bench, variables) -> {
                    Block header = new Block();
                    bench.jump(header, with(variables, number(0)));
                    Arrays.setAll(variables, i -> bench.graph.newPhi(header, Stamp.LONG));
                    Value counter = bench.graph.newPhi(header, Stamp.LONG);
                    bench.block = header;
                    Block after = bench.branch(bench.compare(counter, Relation.LT, number(3)));
                    Value[] next = variables.clone();
                    inner.build(bench, next);
                    bench.jump(header, with(next, bench.compute(Operator.LADD, counter, number(1))));
                    bench.block = after;
                });
    }

    private static Value[] with(Value[] values, Value last) {
        return Stream.concat(Arrays.stream(values), Stream.of(last)).toArray(Value[]::new);
    }

    private static Statement statement(BiPredicate<long[], Long> runner, BiConsumer<Bench, Value[]> builder) {
        return new Statement() {
            @Override
            public boolean run(long[] variables, long failing) {
                return runner.test(variables, failing);
            }

            @Override
            public void build(Bench bench, Value[] variables) {
                builder.accept(bench, variables);
            }
        };
    }
}
