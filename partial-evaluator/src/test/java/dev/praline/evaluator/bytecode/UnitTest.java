package dev.praline.evaluator.bytecode;

import static dev.praline.evaluator.bytecode.Bench.call;
import static dev.praline.evaluator.bytecode.Bench.number;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Exit;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Stamp;
import dev.praline.evaluator.graph.Terminator;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.jvm.Operator;
import dev.praline.evaluator.jvm.Relation;
import dev.praline.internal.compiler.CompiledCode;
import java.lang.ref.WeakReference;
import java.lang.reflect.Field;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Entries, ports, invalidation, access and unloading. */
class UnitTest {
    private static CompiledCode doubling(Bench bench) {
        bench.returns(bench.compute(Operator.LADD, bench.parameter(0), bench.parameter(0)));
        return bench.emit();
    }

    @Test
    void argumentsThatDoNotFitAreInterpreted() {
        CompiledCode code = doubling(new Bench(0L, 0L));
        assertEquals(4L, call(code, 2L));
        assertEquals("interpreted [2]", call(code, 2));
        assertEquals("interpreted [2, 3]", call(code, 2L, 3L));
    }

    @Test
    void aPortLeadsToTheActiveCodeAndElseToTheCallee() {
        Bench callee = new Bench(0L, 0L);
        Bench caller = new Bench(0L, 0L);
        caller.returns(caller.add(new Operation.CallUnit(callee.graph.port()), Stamp.LONG, caller.parameter(0)));
        CompiledCode outer = caller.emit();
        CompiledCode inner = doubling(callee);
        assertEquals(-1L, call(outer, 21L));
        inner.activate();
        assertEquals(42L, call(outer, 21L));
        inner.invalidate();
        assertEquals(-1L, call(outer, 21L));
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void anotherThreadStopsAnEndlessLoopThatTheJitHasCompiled() {
        Bench bench = new Bench("");
        Block header = new Block();
        bench.jump(header);
        bench.block = header;
        bench.add(new Operation.CheckValid(), Stamp.VOID).state = bench.listing(number(7));
        bench.jump(header);
        CompiledCode code = bench.emit();
        CompletableFuture.delayedExecutor(500, TimeUnit.MILLISECONDS).execute(code::invalidate);
        assertEquals(List.of(7L), call(code));
        assertEquals(List.of(), bench.taken);
    }

    @Test
    void conditionsGiveTheSameAsValuesAndInJumps() {
        for (Relation relation : Relation.values()) {
            Bench bench = new Bench("", 0, 0, 0L, 0L);
            Value[] tests = {
                bench.compare(bench.parameter(0), relation, bench.parameter(1)),
                bench.compare(bench.parameter(2), relation, bench.parameter(3)),
                bench.compare(Constant.ZERO, relation, bench.parameter(1))
            };
            Block otherwise = bench.branch(tests[2]);
            Exit exit = new Bench.Reason("the end", false);
            bench.block.end(new Terminator.Deoptimize(exit, bench.listing(Constant.ONE, tests[0], tests[1], tests[2])));
            otherwise.end(new Terminator.Deoptimize(exit, bench.listing(Constant.ZERO, tests[0], tests[1], tests[2])));
            CompiledCode code = bench.emit();
            for (int right = -1; right <= 1; right++) {
                assertEquals(Collections.nCopies(4, relation.holds(0, right) ? 1 : 0), call(code, 0, right, 0L, (long)
                        right));
            }
        }
    }

    private static class Hidden extends RuntimeException {
        private long count;
    }

    @Test
    void reachesClassesAndMembersThatItCannotName() throws Exception {
        Bench bench = new Bench("", "");
        Field count = Hidden.class.getDeclaredField("count");
        Value object = bench.parameter(0);
        Exit exit = new Bench.Reason("another class", false);
        Value exact = bench.add(new Operation.InstanceOf(Hidden.class, true), Stamp.BOOLEAN, object);
        bench.guard(
                bench.add(new Operation.InstanceOf(Hidden.class, false), Stamp.BOOLEAN, object),
                true,
                exit,
                bench.listing(exact));
        bench.add(new Operation.StoreField(count), Stamp.VOID, object, number(5));
        Value array = bench.add(new Operation.NewArray(Hidden[].class), Stamp.exactly(Hidden[].class), Constant.ONE);
        bench.add(new Operation.StoreElement(Object.class), Stamp.VOID, array, Constant.ZERO, object);
        Value element =
                bench.add(new Operation.LoadElement(Object.class), Stamp.declared(Hidden.class), array, Constant.ZERO);
        Value loaded = bench.add(new Operation.LoadField(count), Stamp.LONG, element);
        Value fits =
                bench.add(new Operation.FitsArray(), Stamp.BOOLEAN, array, Constant.reference(new RuntimeException()));
        bench.block.end(new Terminator.Deoptimize(exit, bench.listing(exact, loaded, fits)));
        CompiledCode code = bench.emit();
        assertEquals(List.of(1, 5L, 0), call(code, new Hidden()));
        assertEquals(List.of(0, 5L, 0), call(code, new Hidden() {}));
        assertEquals(List.of(0), call(code, new RuntimeException()));
        assertEquals(List.of(0), call(code, (Object) null));
    }

    @Test
    void aHandlerForAClassThatItCannotNameLetsOthersPass() {
        Bench bench = new Bench(0L, 0L);
        Value half = bench.callAsIn(RandomProgram.class, "callsHalf", Stamp.LONG, bench.parameter(0));
        Block handler = bench.catching(Hidden.class);
        bench.returns(half);
        bench.block = handler;
        bench.returns(number(-1));
        CompiledCode code = bench.emit();
        assertEquals(
                "Odd",
                assertThrows(RuntimeException.class, () -> call(code, 1L))
                        .getClass()
                        .getSimpleName());
    }

    private static WeakReference<Class<?>> classOfCodeThatRanThroughItsPort() {
        Bench callee = new Bench(0L, 0L);
        Bench caller = new Bench(0L, 0L);
        caller.returns(caller.add(new Operation.CallUnit(callee.graph.port()), Stamp.LONG, caller.parameter(0)));
        CompiledCode inner = doubling(callee);
        inner.activate();
        assertEquals(2L, call(caller.emit(), 1L));
        return new WeakReference<>(inner.getClass());
    }

    @Test
    void classesUnloadWithTheirTarget() throws InterruptedException {
        WeakReference<Class<?>> generated = classOfCodeThatRanThroughItsPort();
        for (int attempt = 0; attempt < 20 && generated.get() != null; attempt++) {
            System.gc();
            Thread.sleep(20);
        }
        assertNull(generated.get());
    }
}
