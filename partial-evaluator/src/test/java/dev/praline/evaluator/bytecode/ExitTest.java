package dev.praline.evaluator.bytecode;

import static dev.praline.evaluator.bytecode.Bench.call;
import static dev.praline.evaluator.bytecode.Bench.number;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Contents;
import dev.praline.evaluator.graph.Exit;
import dev.praline.evaluator.graph.FrameState;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.JvmFrame;
import dev.praline.evaluator.graph.Layout;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Stamp;
import dev.praline.evaluator.graph.Terminator;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Virtual;
import dev.praline.evaluator.jvm.MethodCode;
import dev.praline.evaluator.jvm.Operator;
import dev.praline.evaluator.jvm.Relation;
import dev.praline.internal.compiler.CompiledCode;
import java.lang.reflect.Field;
import java.util.AbstractMap;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ExitTest {
    private static final Exit FIRST = new Bench.Reason("first", false);
    private static final Exit SECOND = new Bench.Reason("second", false);
    private static final Value[] NONE = {};

    @Test
    void checksThatShareAStateReportTheirOwnExits() {
        Bench bench = new Bench(0L, 0L);
        FrameState state = bench.listing(bench.parameter(0));
        bench.guard(bench.compare(number(0), Relation.LT, bench.parameter(0)), true, FIRST, state);
        Instruction square = bench.add(
                new Operation.ExactArithmetic(Operator.LMUL_EXACT, SECOND),
                Stamp.LONG,
                bench.parameter(0),
                bench.parameter(0));
        square.state = state;
        bench.returns(square);
        CompiledCode code = bench.emit();
        assertEquals(9L, call(code, 3L));
        assertEquals(List.of(1L << 40), call(code, 1L << 40));
        assertEquals(List.of(0L), call(code, 0L));
        assertEquals(List.of(SECOND, FIRST), bench.taken);
    }

    @Test
    void exitsWithTheSameValuesShareTheirCode() {
        Bench bench = new Bench(0L, 0L);
        Value[] values = new Value[25];
        Arrays.setAll(values, i -> bench.compute(Operator.LADD, bench.parameter(0), number(i)));
        for (int i = 0; i < 100; i++) {
            bench.guard(bench.compare(values[0], Relation.NE, number(i)), true, FIRST, bench.listing(values));
        }
        bench.returns(values[0]);
        CompiledCode code = bench.emit();
        assertTrue(Bench.size(code)[0] < 1_700, code.describeSize());
        assertEquals(LongStream.range(50, 75).boxed().toList(), call(code, 50L));
    }

    static Object fail() {
        throw new IllegalStateException("from the resumer");
    }

    @Test
    void theUnitsHandlersDoNotCatchWhatTheResumerThrows() {
        Bench bench = new Bench(0L, 0L);
        Instruction sum = bench.add(
                new Operation.ExactArithmetic(Operator.LADD_EXACT, FIRST), Stamp.LONG, bench.parameter(0), number(1));
        sum.state = Bench.before(ExitTest.class, "fail", Map.of());
        Value half = bench.callAsIn(RandomProgram.class, "callsHalf", Stamp.LONG, sum);
        Block handler = bench.catching(Throwable.class);
        bench.returns(half);
        bench.block = handler;
        bench.returns(number(-1));
        CompiledCode code = bench.emit();
        assertEquals(-1L, call(code, 0L));
        assertThrows(IllegalStateException.class, () -> call(code, Long.MAX_VALUE));
    }

    static Object outer(long value) {
        try {
            return 1 + RandomProgram.callsHalf(value);
        } catch (RuntimeException e) {
            return e.getClass().getSimpleName() + " " + value;
        }
    }

    @Test
    void callersGetTheResultOrTheExceptionOfTheirCallee() {
        Bench bench = new Bench("", 0L);
        Value[] locals = {bench.parameter(0), null};
        MethodCode outer = Bench.code(ExitTest.class, "outer");
        JvmFrame caller = new JvmFrame(null, outer, Bench.firstCall(outer), locals, new Value[] {number(1), null});
        MethodCode inner = Bench.code(RandomProgram.class, "callsHalf");
        bench.callAsIn(RandomProgram.class, "callsHalf", Stamp.LONG, bench.parameter(0));
        Block handler = bench.catching(Throwable.class);
        JvmFrame before = new JvmFrame(caller, inner, 0, locals, NONE);
        bench.block.end(new Terminator.Deoptimize(FIRST, new FrameState(before, FrameState.Mode.BEFORE, Map.of())));
        Value[] exception = {handler.instructions.get(0)};
        JvmFrame throwing = new JvmFrame(caller, inner, Bench.firstCall(inner), NONE, exception);
        handler.end(new Terminator.Deoptimize(SECOND, new FrameState(throwing, FrameState.Mode.THROWING, Map.of())));
        CompiledCode code = bench.emit();
        assertEquals(outer(8), call(code, 8L));
        assertEquals("Odd 7", call(code, 7L));
    }

    private static final class Link {
        private final long value;
        private Link next;

        Link(long value) {
            this.value = value;
        }
    }

    static Object pair(Link first, Link second) {
        return new AbstractMap.SimpleEntry<>(first, second);
    }

    @Test
    void virtualObjectsKeepTheirIdentityAndTheirCycles() throws Exception {
        Bench bench = new Bench("", 0L);
        List<Field> fields = List.of(Link.class.getDeclaredField("value"), Link.class.getDeclaredField("next"));
        Layout layout =
                new Layout(Link.class.getDeclaredConstructor(long.class), fields, new int[] {0, -1}, new Constant[] {
                    null, Constant.NULL
                });
        Virtual link = bench.graph.newVirtual(Link.class);
        Virtual entry = bench.graph.newVirtual(AbstractMap.SimpleEntry.class);
        MethodCode pair = Bench.code(ExitTest.class, "pair");
        JvmFrame frame = new JvmFrame(null, pair, Bench.firstCall(pair), NONE, new Value[] {entry, entry, link, link});
        Map<Virtual, Contents> objects = Map.of(
                link, new Contents.Fields(layout, new Value[] {bench.parameter(0), link}),
                entry, new Contents.Uninitialized());
        bench.block.end(new Terminator.Deoptimize(FIRST, new FrameState(frame, FrameState.Mode.BEFORE, objects)));
        Map.Entry<?, ?> result = (Map.Entry<?, ?>) call(bench.emit(), 5L);
        Link rebuilt = (Link) result.getKey();
        assertSame(rebuilt, result.getValue());
        assertSame(rebuilt, rebuilt.next);
        assertEquals(5, rebuilt.value);
    }
}
