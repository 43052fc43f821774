package dev.praline.it;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.embed.Context;
import dev.praline.sl.SimpleLanguage;
import dev.praline.tck.Tier;
import dev.praline.tck.assertions.CompiledFunction;
import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** SimpleLanguage on each back end: what is compiled, and what happens when that turns out to be wrong. */
@ParameterizedClass
@MethodSource("dev.praline.tck.Tier#backends")
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SpeculationTest {
    private final Tier tier;

    SpeculationTest(Tier tier) {
        this.tier = tier;
    }

    private CompiledFunction function(String name, String source) {
        return CompiledFunction.of(tier, SimpleLanguage::new, source, name);
    }

    @Test
    void aCountingLoopHasNoAllocationBoxFrameOrCall() {
        CompiledFunction sum = function("sum", """
                function sum(n) {
                  total = 0;
                  i = 0;
                  while (i < n) { total = total + i; i = i + 1; }
                  return total;
                }""");
        sum.warmUp(10).assertNoAllocation().assertNoCalls().assertStaysCompiled(4_999_950_000L, 100_000);
        String graph = sum.graph();
        assertTrue(graph.contains(": loop"), graph);
        assertFalse(graph.contains("box") || graph.contains("Element") || graph.contains("Slots"), graph);
    }

    @Test
    void aCompiledLoopOverflowsToBigNumbers() {
        CompiledFunction power = function("power", """
                function power(n) {
                  result = 1;
                  while (n > 0) { result = result * 3; n = n - 1; }
                  return result;
                }""");
        BigInteger big = BigInteger.valueOf(3).pow(100);
        power.warmUp(5).assertNoCalls().assertStaysCompiled(59_049L, 10).assertDeoptimizes(big, 100);
        assertFalse(power.isCompiled());
        power.warmUp(100).assertStaysCompiled(big, 100).assertStaysCompiled(59_049L, 10);
    }

    @Test
    void aTypeChangesThreeInlinedCallsDeep() {
        CompiledFunction outer = function("outer", """
                function third(box, x) { box.calls = box.calls + 1; return x.value + 1; }
                function second(box, x) { box.calls = box.calls + 10; return third(box, x) + 2; }
                function first(box, x) { box.calls = box.calls + 100; return second(box, x) + 3; }
                function outer(x) {
                  box = new();
                  box.calls = 0;
                  result = first(box, x);
                  return result + box.calls;
                }
                function holding(value) { x = new(); x.value = value; return x; }""");
        Object number = outer.sibling("holding").call(1);
        Object text = outer.sibling("holding").call("a");
        outer.warmUp(outer.sibling("holding").call(2));
        outer.warmUp(number).assertNoCalls().assertDeoptimizes("a123111", text);
        outer.warmUp(text).warmUp(number);
        outer.assertStaysCompiled("a123111", text).assertStaysCompiled(118L, number);
    }

    @Test
    void aVirtualObjectWithTwoReferencesKeepsItsIdentity() {
        CompiledFunction aliases = function("aliases", """
                function aliases(n) {
                  shared = new();
                  shared.count = n;
                  pair = new();
                  pair.left = shared;
                  pair.right = shared;
                  // The merge after a loop is a state to resume in, and the objects are virtual in it.
                  i = 0;
                  while (i < 3) { shared.count = shared.count + 1; i = i + 1; }
                  if (n == 0) { pair.left.count = 100; }
                  if (pair.left == pair.right && pair.left == shared) { return pair.right.count; }
                  return 0 - 1;
                }""");
        aliases.warmUp(1)
                .warmUp(2)
                .assertNoAllocation()
                .assertStaysCompiled(8L, 5)
                .assertDeoptimizes(100L, 0);
    }

    @Test
    void theGuestRedefinesAFunctionWhileItsCallersLoopRuns() {
        CompiledFunction run = function("run", """
                function step() { return 1; }
                function run(n, at, source) {
                  total = 0;
                  i = 0;
                  while (i < n) {
                    if (i == at) { defineFunction(source); }
                    total = total + step();
                    i = i + 1;
                  }
                  return total;
                }""");
        // Defining another function first puts the call of defineFunction into the compiled loop.
        String harmless = "function other() {}";
        run.warmUp(10, 5, harmless).warmUp(10, 5, harmless).assertStaysCompiled(100L, 100, 50, harmless);
        run.assertDeoptimizes(50 + 50 * 1000L, 100, 50, "function step() { return 1000; }");
    }

    @Test
    void theHostRedefinesAFunctionFromAnotherThreadWhileItsCallersLoopRuns() throws Exception {
        ByteArrayOutputStream trace = new ByteArrayOutputStream();
        try (Context context = Context.newBuilder()
                .err(trace)
                .option("backend", tier.backend())
                .option("sync-compilation", "true")
                .option("on-compile-failure", "throw")
                .option("trace-compilation", "true")
                .build()) {
            context.eval("sl", """
                    function signal() { return 0; }
                    function await() { while (signal() == 0) {} return signal(); }""");
            CompletableFuture<Long> waiting = CompletableFuture.supplyAsync(
                    () -> context.lookup("sl", "await").orElseThrow().execute().asLong());
            while (!trace.toString(StandardCharsets.UTF_8).contains("compiled await (loop") && !waiting.isDone()) {
                Thread.sleep(10);
            }
            // Time for the JVM to make machine code of the loop, in which nothing is left of the call.
            Thread.sleep(300);
            context.eval("sl", "function signal() { return 7; }");
            assertEquals(7, waiting.get());
        }
        String events = trace.toString(StandardCharsets.UTF_8);
        assertTrue(events.matches("(?s).*deoptimized await \\(loop[^\n]*signal is not redefined.*"), events);
    }

    @Test
    void aFunctionOfThreeThousandStatementsCompiles() {
        StringBuilder source = new StringBuilder("function big(a) { b = 1;\n");
        long a = 7;
        long b = 1;
        for (int i = 0; i < 1500; i++) {
            source.append("a = a / 2 + b + ").append(i).append("; b = a / 3 - b / 2;\n");
            a = a / 2 + b + i;
            b = a / 3 - b / 2;
        }
        function("big", source + "return a + b; }").warmUp(7).assertNoCalls().assertStaysCompiled(a + b, 7);
    }
}
