package dev.praline.evaluator.bytecode;

import static dev.praline.evaluator.bytecode.Bench.call;
import static dev.praline.evaluator.bytecode.Bench.number;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.FrameState;
import dev.praline.evaluator.graph.Phi;
import dev.praline.evaluator.graph.Stamp;
import dev.praline.evaluator.graph.Terminator;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.jvm.Operator;
import dev.praline.evaluator.jvm.Relation;
import dev.praline.internal.compiler.CompiledCode;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SplittingTest {
    @ParameterizedTest(name = "{0} programs of {1} statements over {2} variables")
    @CsvSource({"60, 40, 4", "10, 60, 45", "6, 1500, 6", "4, 1000, 60", "1, 300, 1500", "1, 10000, 12"})
    void randomProgramsGiveTheirResultsAtEveryExit(int programs, int statements, int width) {
        for (int seed = 0; seed < programs; seed++) {
            RandomProgram program = new RandomProgram(seed, statements, width);
            CompiledCode code = program.compile();
            for (long failing = -1; failing < program.guards(); failing += 1 + program.guards() / 25) {
                assertEquals(
                        program.run(failing * 77, failing),
                        call(code, failing * 77, failing),
                        "seed " + seed + ", guard " + failing);
            }
        }
    }

    private static CompiledCode sum(int terms) {
        Bench bench = new Bench(0L, 0L);
        Value sum = bench.parameter(0);
        for (int i = 0; i < terms; i++) {
            sum = bench.compute(Operator.LADD, sum, number(2));
        }
        bench.returns(sum);
        return bench.emit();
    }

    @Test
    void onlyAGraphOverTheLimitIsSplit() {
        int[] fitting = Bench.size(sum(1_800));
        assertTrue(fitting[0] > 7_000 && fitting[1] == 1, Arrays.toString(fitting));
        CompiledCode large = sum(20_000);
        assertEquals(40_001L, call(large, 1L));
        assertTrue(Bench.size(large)[0] / Bench.size(large)[1] < 4_000, large.describeSize());
    }

    @Test
    void aSwitchMayHaveMoreCasesThanAMethodAndMoreConstantsThanAClass() {
        int cases = 20_000;
        Bench bench = new Bench("", 0);
        List<Block> successors = Stream.generate(Block::new).limit(cases + 1).toList();
        int[] keys = IntStream.range(0, cases).map(i -> 3 * i - 9).toArray();
        bench.block.end(new Terminator.Switch(new Value[] {bench.parameter(0)}, keys, successors));
        List<Object> results = Stream.generate(Object::new).limit(cases + 1).toList();
        for (int i = 0; i <= cases; i++) {
            bench.block = successors.get(i);
            bench.returns(Constant.reference(results.get(i)));
        }
        CompiledCode code = bench.emit();
        for (int i = 0; i < cases; i += 7) {
            assertSame(results.get(i), call(code, keys[i]));
            assertSame(results.get(cases), call(code, keys[i] + 1));
        }
    }

    @Test
    void valuesOfEveryKindCrossPieces() {
        Bench bench = new Bench("", 0, 0.0, "");
        Value single = bench.compute(Operator.D2F, bench.parameter(1));
        Value wide = bench.compute(Operator.I2L, bench.parameter(0));
        for (int i = 0; i < 5_000; i++) {
            wide = bench.compute(Operator.LADD, wide, number(2));
        }
        FrameState state = bench.listing(
                bench.parameter(0),
                bench.parameter(1),
                bench.parameter(2),
                single,
                wide,
                bench.compute(Operator.INEG, bench.parameter(0)),
                bench.compute(Operator.DNEG, bench.parameter(1)),
                bench.compute(Operator.FNEG, single));
        bench.block.end(new Terminator.Deoptimize(new Bench.Reason("the end", false), state));
        assertEquals(List.of(-5, -0.5, "text", -0.5f, 9_995L, 5, 0.5, 0.5f), call(bench.emit(), -5, -0.5, "text"));
    }

    static long depth() {
        return new Throwable().getStackTrace().length;
    }

    static long callsDepth() {
        return depth();
    }

    @Test
    void aLoopThroughSeveralPiecesDoesNotGrowTheStack() {
        Bench bench = new Bench(0L, 0L);
        Block header = new Block();
        Phi left = bench.graph.newPhi(header, Stamp.LONG);
        bench.jump(header, bench.parameter(0));
        bench.block = header;
        Block after = bench.branch(bench.compare(left, Relation.GT, number(0)));
        Value next = left;
        for (int i = 0; i < 5_000; i++) {
            next = bench.compute(Operator.LSUB, next, number(1));
        }
        bench.jump(header, next);
        bench.block = after;
        bench.returns(bench.callAsIn(SplittingTest.class, "callsDepth", Stamp.LONG));
        CompiledCode code = bench.emit();
        assertTrue(Bench.size(code)[1] > 2, code.describeSize());
        assertEquals(call(code, 0L), call(code, 5_000L * 100));
    }
}
