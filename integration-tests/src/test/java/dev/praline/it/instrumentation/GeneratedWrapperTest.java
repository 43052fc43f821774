package dev.praline.it.instrumentation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.CallTarget;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.dsl.DslSupport;
import dev.praline.embed.Context;
import dev.praline.frame.VirtualFrame;
import dev.praline.instrumentation.EventContext;
import dev.praline.instrumentation.ExecutionEventListener;
import dev.praline.instrumentation.GenerateWrapper;
import dev.praline.instrumentation.InstrumentableNode;
import dev.praline.instrumentation.Instrumenter;
import dev.praline.instrumentation.ProbeNode;
import dev.praline.instrumentation.SourceSectionFilter;
import dev.praline.internal.embed.ContextHandle;
import dev.praline.internal.runtime.EngineMember;
import dev.praline.nodes.Node;
import dev.praline.nodes.NodeUtil;
import dev.praline.nodes.RootNode;
import dev.praline.nodes.UnexpectedResultException;
import dev.praline.source.Source;
import dev.praline.source.SourceSection;
import dev.praline.tck.Tier;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A language with nodes of its own. */
class GeneratedWrapperTest {
    private static final SourceSection SECTION =
            Source.newBuilder("none", "text", "test").build().createSection(1);

    @GenerateWrapper
    abstract static class Own extends Node implements InstrumentableNode {
        abstract Object execute(VirtualFrame frame);

        long executeLong(VirtualFrame frame) throws UnexpectedResultException {
            return DslSupport.expectLong(execute(frame));
        }

        @GenerateWrapper.OutgoingConverter
        Object quote(Object value) {
            return value instanceof String ? "quoted" : value;
        }

        @Override
        public SourceSection getSourceSection() {
            return SECTION;
        }

        @Override
        public boolean isInstrumentable() {
            return true;
        }

        @Override
        public WrapperNode createWrapper(ProbeNode probe) {
            return new OwnWrapper(this, probe);
        }
    }

    static final class Argument extends Own {
        @Override
        Object execute(VirtualFrame frame) {
            return frame.getArguments()[0];
        }
    }

    /** Gets its child when it first runs, and then gives way to that child's kind. */
    static final class Lazy extends Own {
        @Child
        private Own late;

        @Override
        Object execute(VirtualFrame frame) {
            late = insert(new Argument());
            notifyInserted(late);
            Object result = late.execute(frame);
            replace(new Argument());
            return result;
        }
    }

    static final class Root extends RootNode {
        @Child
        Own body;

        @Child
        Argument narrow;

        Root(Own body) {
            super(null);
            this.body = body;
        }

        @Override
        public Object execute(VirtualFrame frame) {
            try {
                return body.executeLong(frame);
            } catch (UnexpectedResultException e) {
                return e.getResult();
            }
        }
    }

    private final List<String> log = new ArrayList<>();

    private CallTarget watched(Context context, Root root) {
        Instrumenter.of(context).attachExecutionEventListener(SourceSectionFilter.ANY, new ExecutionEventListener() {
            @Override
            @Boundary
            public void onReturnValue(EventContext place, VirtualFrame frame, Object result) {
                log.add(place.getInstrumentedNode() + " " + result);
            }

            @Override
            @Boundary
            public void onReturnExceptional(EventContext place, VirtualFrame frame, Throwable exception) {
                log.add(exception.getClass().getSimpleName());
            }
        });
        return EngineMember.withSharedEngine(ContextHandle.stateOf(context).engine(), root::getCallTarget);
    }

    @ParameterizedTest
    @MethodSource("dev.praline.tck.Tier#chosen")
    void anUnexpectedResultIsAResult(Tier tier) {
        try (Context context = Contexts.in(tier)) {
            CallTarget target = watched(context, new Root(new Argument()));
            for (long i = 0; i < 30; i++) {
                assertEquals(i, target.call(i));
            }
            assertEquals("text", target.call("text"));
            assertThrows(ArrayIndexOutOfBoundsException.class, target::call);
        }
        assertEquals(
                List.of("Argument 29", "Argument quoted", "ArrayIndexOutOfBoundsException"),
                log.subList(29, log.size()));
    }

    @Test
    void nodesThatJoinLaterAreWatchedToo() {
        try (Context context = Contexts.in(Tier.INTERPRETER)) {
            CallTarget target = watched(context, new Root(new Lazy()));
            target.call(1L);
            target.call(2L);
        }
        assertEquals(List.of("Argument 1", "Argument 1", "Argument 2"), log);
    }

    @Test
    void aCopyOfAWatchedTreeReportsOnce() {
        try (Context context = Contexts.in(Tier.INTERPRETER)) {
            Root original = new Root(new Argument());
            watched(context, original);
            Root copy = NodeUtil.cloneNode(original);
            EngineMember.withSharedEngine(ContextHandle.stateOf(context).engine(), copy::getCallTarget)
                    .call(3L);
        }
        assertEquals(List.of("Argument 3"), log);
    }

    @Test
    void aFieldThatCannotHoldTheWrapperIsNamed() {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        try (Context context = Context.newBuilder().err(err).build()) {
            Root root = new Root(new Argument());
            root.narrow = new Argument();
            assertEquals(1L, watched(context, root).call(1L));
        }
        assertTrue(err.toString(StandardCharsets.UTF_8).contains("Root.narrow, which takes a"), err::toString);
    }
}
