package dev.praline.it.instrumentation;

import static dev.praline.it.instrumentation.Contexts.tagged;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.praline.embed.Context;
import dev.praline.frame.VirtualFrame;
import dev.praline.instrumentation.DebuggerTags;
import dev.praline.instrumentation.EventContext;
import dev.praline.instrumentation.ExecutionEventListener;
import dev.praline.instrumentation.Instrumenter;
import dev.praline.instrumentation.SourceSectionFilter;
import dev.praline.instrumentation.StandardTags;
import dev.praline.source.Source;
import dev.praline.tck.Tier;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** What the standard nodes show to tools, and what filters choose from it. */
class TagsTest {
    private static final String PROGRAM = """
            function twice(n) { return n + n; }
            function main() {
              a = twice(2);
              while (a < 5) { a = a + 1; }
              debugger;
            }
            """;

    private static List<String> places(SourceSectionFilter filter) {
        List<String> places = new ArrayList<>();
        try (Context context = Contexts.in(Tier.INTERPRETER)) {
            Instrumenter.of(context).attachExecutionEventFactory(filter, place -> {
                places.add(place.getInstrumentedSourceSection()
                        .getCharacters()
                        .lines()
                        .findFirst()
                        .orElseThrow());
                return null;
            });
            context.eval("sl", PROGRAM);
        }
        return places;
    }

    @Test
    void tagsFollowFromClassAndPlace() {
        assertEquals(
                List.of("function twice(n) { return n + n; }", "function main() {"),
                places(tagged(StandardTags.RootTag.class)));
        assertEquals(
                List.of("return n + n;", "a = twice(2)", "while (a < 5) { a = a + 1; }", "a = a + 1", "debugger;"),
                places(tagged(StandardTags.StatementTag.class)));
        assertEquals(List.of("twice(2)"), places(tagged(StandardTags.CallTag.class)));
        assertEquals(List.of("n", "n", "a", "a"), places(tagged(StandardTags.ReadVariableTag.class)));
        assertEquals(List.of("a = twice(2)", "a = a + 1"), places(tagged(StandardTags.WriteVariableTag.class)));
        assertEquals(List.of("debugger;"), places(tagged(DebuggerTags.AlwaysHalt.class)));
    }

    @Test
    void aPlaceMeetsEveryCondition() {
        assertEquals(
                List.of("twice(2)", "twice", "2"),
                places(SourceSectionFilter.newBuilder()
                        .tagIs(StandardTags.ExpressionTag.class)
                        .tagIsNot(StandardTags.StatementTag.class)
                        .lineIs(3)
                        .build()));
        assertEquals(
                List.of("return n + n;"),
                places(SourceSectionFilter.newBuilder()
                        .tagIs(StandardTags.StatementTag.class)
                        .rootNameIs("twice"::equals)
                        .build()));
        Source other = Source.newBuilder("sl", PROGRAM, "other").build();
        assertEquals(
                List.of(),
                places(SourceSectionFilter.newBuilder().sourceIs(other).build()));
        assertThrows(IllegalArgumentException.class, () -> tagged(String.class));
    }

    @Test
    void theLocalsAreThoseThatCodeThereCanName() {
        List<String> seen = new ArrayList<>();
        try (Context context = Contexts.in(Tier.INTERPRETER)) {
            SourceSectionFilter prints = tagged(StandardTags.StatementTag.class);
            Instrumenter.of(context).attachExecutionEventListener(prints, new ExecutionEventListener() {
                @Override
                public void onEnter(EventContext place, VirtualFrame frame) {
                    if (place.getInstrumentedSourceSection().getCharacters().startsWith("print")) {
                        seen.add(place.getLocals().stream()
                                .map(local -> local.getName() + "=" + local.read(frame))
                                .collect(Collectors.joining(" ")));
                    }
                }
            });
            context.eval("lox", """
                    fun outer(a, unused) {
                      { var gone = 1; }
                      {
                        print 0;
                        var a = "inner";
                        print 0;
                      }
                      fun inner(b) { print a; }
                      inner(true);
                    }
                    outer(5, 6);
                    """);
        }
        assertEquals(List.of("a=5.0 unused=6.0", "a=inner unused=6.0", "a=5.0 b=true"), seen);
    }
}
