package dev.praline.it.instrumentation;

import static dev.praline.it.instrumentation.Contexts.tagged;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.CompilerDirectives;
import dev.praline.embed.Context;
import dev.praline.embed.Value;
import dev.praline.exception.GuestException;
import dev.praline.frame.VirtualFrame;
import dev.praline.instrumentation.EventBinding;
import dev.praline.instrumentation.EventContext;
import dev.praline.instrumentation.ExecutionEventListener;
import dev.praline.instrumentation.ExecutionEventNode;
import dev.praline.instrumentation.ExecutionEventNodeFactory;
import dev.praline.instrumentation.InstrumentableNode.WrapperNode;
import dev.praline.instrumentation.Instrumenter;
import dev.praline.instrumentation.SourceSectionFilter;
import dev.praline.instrumentation.StandardTags.RootTag;
import dev.praline.instrumentation.StandardTags.StatementTag;
import dev.praline.nodes.NodeUtil;
import dev.praline.nodes.RootNode;
import dev.praline.tck.Tier;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class InstrumenterTest {
    private static final String SUM = """
            function add(a, b) { return a + b; }
            function sum(n) {
              total = 0;
              while (n > 0) { total = add(total, n); n = n - 1; }
              return total;
            }
            """;

    private static final class Counting implements ExecutionEventListener {
        long entries;
        long returns;
        volatile boolean compiled;

        @Override
        public void onEnter(EventContext place, VirtualFrame frame) {
            entries++;
            compiled = CompilerDirectives.inCompiledCode();
        }

        @Override
        public void onReturnValue(EventContext place, VirtualFrame frame, Object result) {
            returns++;
        }
    }

    private static final class Stop extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private static List<RootNode> rootsOf(Instrumenter instrumenter) {
        List<RootNode> roots = new ArrayList<>();
        instrumenter
                .attachExecutionEventFactory(tagged(RootTag.class), place -> {
                    roots.add(place.getRootNode());
                    return null;
                })
                .dispose();
        return roots;
    }

    private static int wrappersIn(List<RootNode> roots) {
        return roots.stream()
                .mapToInt(root ->
                        NodeUtil.findAllNodeInstances(root, WrapperNode.class).size())
                .sum();
    }

    @ParameterizedTest
    @MethodSource("dev.praline.tck.Tier#chosen")
    void eventsAreExactFromAttachToDetach(Tier tier) {
        try (Context context = Contexts.in(tier)) {
            Instrumenter instrumenter = Instrumenter.of(context);
            context.eval("sl", SUM);
            Value sum = context.lookup("sl", "sum").orElseThrow();
            assertEquals(5050, sum.execute(100).asLong());
            List<RootNode> roots = rootsOf(instrumenter);
            assertEquals(0, wrappersIn(roots));

            Counting statements = new Counting();
            EventBinding<?> binding = instrumenter.attachExecutionEventListener(tagged(StatementTag.class), statements);
            assertEquals(6, wrappersIn(roots));
            for (int round = 0; round < 10; round++) {
                assertEquals(5050, sum.execute(100).asLong());
            }
            assertEquals(10 * (2 + 101 + 3 * 100), statements.entries);
            assertEquals(statements.entries, statements.returns);
            assertTrue(tier.isStressed() || statements.compiled == tier.compiles());

            binding.dispose();
            assertTrue(binding.isDisposed());
            assertEquals(0, wrappersIn(roots));
            assertEquals(5050, sum.execute(100).asLong());
            assertEquals(4030, statements.entries);
        }
    }

    @Test
    void toolsNestAndSeeResultsAndErrors() {
        List<String> log = new ArrayList<>();
        try (Context context = Contexts.in(Tier.INTERPRETER)) {
            List<EventBinding<?>> bindings = new ArrayList<>();
            for (String tool : List.of("a", "b")) {
                bindings.add(Instrumenter.of(context)
                        .attachExecutionEventFactory(tagged(RootTag.class), place -> new Logging(tool, log)));
            }
            context.eval("sl", "function half(n) { if (n != 1) { return 8 / n; } }");
            Value half = context.lookup("sl", "half").orElseThrow();
            half.execute(2);
            bindings.get(0).dispose();
            half.execute(1);
            assertThrows(GuestException.class, () -> half.execute(0));
        }
        assertEquals(List.of("a", "b", "b 4", "a 4", "b", "b NULL", "b", "b failed"), log);
    }

    private static final class Logging extends ExecutionEventNode {
        private final String tool;
        private final List<String> log;

        Logging(String tool, List<String> log) {
            this.tool = tool;
            this.log = log;
        }

        @Override
        protected void onEnter(VirtualFrame frame) {
            log.add(tool);
        }

        @Override
        protected void onReturnValue(VirtualFrame frame, Object result) {
            log.add(tool + " " + result);
        }

        @Override
        protected void onReturnExceptional(VirtualFrame frame, Throwable exception) {
            log.add(tool + " failed");
        }
    }

    @ParameterizedTest
    @MethodSource("dev.praline.tck.Tier#backends")
    void anotherThreadReachesAnInlinedCalleeOfARunningCompiledLoop(Tier tier) throws Exception {
        try (Context context = Contexts.in(tier)) {
            Instrumenter instrumenter = Instrumenter.of(context);
            Counting loop = new Counting();
            instrumenter.attachExecutionEventListener(statementsOn(4), loop);
            context.eval("sl", SUM);
            Value sum = context.lookup("sl", "sum").orElseThrow();
            CompletableFuture<Value> run = CompletableFuture.supplyAsync(() -> sum.execute(4_000_000_000L));
            while (!loop.compiled) {
                assertFalse(run.isDone());
                Thread.sleep(1);
            }
            List<Long> locals = new ArrayList<>();
            instrumenter.attachExecutionEventListener(statementsOn(1), new ExecutionEventListener() {
                @Override
                public void onEnter(EventContext place, VirtualFrame frame) {
                    place.getLocals().forEach(local -> locals.add((Long) local.read(frame)));
                    throw new Stop();
                }
            });
            assertSame(
                    Stop.class,
                    assertThrows(ExecutionException.class, run::get).getCause().getClass());
            long done = 4_000_000_000L - locals.get(1);
            assertEquals(done * 4_000_000_000L - done * (done - 1) / 2, locals.get(0));
        }
    }

    private static SourceSectionFilter statementsOn(int line) {
        return SourceSectionFilter.newBuilder()
                .tagIs(StatementTag.class)
                .lineIs(line)
                .build();
    }

    @ParameterizedTest
    @MethodSource("dev.praline.tck.Tier#backends")
    void racingToolsChangeNoResultAndLeaveNoWrapper(Tier tier) throws Exception {
        try (Context context = Contexts.in(tier)) {
            Instrumenter instrumenter = Instrumenter.of(context);
            context.eval("sl", SUM);
            Value sum = context.lookup("sl", "sum").orElseThrow();
            CompletableFuture<?> tools = CompletableFuture.allOf(
                    churn(instrumenter, SourceSectionFilter.ANY), churn(instrumenter, tagged(StatementTag.class)));
            while (!tools.isDone()) {
                assertEquals(500_500, sum.execute(1000).asLong());
            }
            tools.get();
            assertEquals(0, wrappersIn(rootsOf(instrumenter)));
        }
    }

    private static CompletableFuture<Void> churn(Instrumenter instrumenter, SourceSectionFilter filter) {
        Runnable rounds = () -> {
            for (int round = 0; round < 200; round++) {
                instrumenter
                        .attachExecutionEventListener(filter, new Counting())
                        .dispose();
            }
        };
        return CompletableFuture.runAsync(rounds, task -> new Thread(task).start());
    }

    @Test
    void aToolKeepsNoTreeAlive() throws InterruptedException {
        try (Context context = Contexts.in(Tier.INTERPRETER)) {
            Instrumenter instrumenter = Instrumenter.of(context);
            instrumenter.attachExecutionEventListener(SourceSectionFilter.ANY, new Counting());
            context.eval("lox", "print 1 + 2;");
            while (!rootsOf(instrumenter).isEmpty()) {
                System.gc();
                Thread.sleep(5);
            }
        }
    }

    @Test
    void aFactoryThatFailsLeavesNothingBehind() {
        try (Context context = Contexts.in(Tier.INTERPRETER)) {
            Instrumenter instrumenter = Instrumenter.of(context);
            context.eval("sl", SUM);
            ExecutionEventNodeFactory failing = place -> {
                if (place.getInstrumentedSourceSection().getStartLine() == 5) {
                    throw new Stop();
                }
                return new ExecutionEventNode() {};
            };
            assertThrows(Stop.class, () -> instrumenter.attachExecutionEventFactory(SourceSectionFilter.ANY, failing));
            assertEquals(0, wrappersIn(rootsOf(instrumenter)));
        }
    }

    @Test
    void aLateFirstRequestIsRefused() {
        try (Context context = Contexts.in(Tier.INTERPRETER)) {
            context.eval("sl", SUM);
            assertThrows(IllegalStateException.class, () -> Instrumenter.of(context));
        }
    }
}
