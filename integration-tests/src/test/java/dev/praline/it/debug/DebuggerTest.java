package dev.praline.it.debug;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.eclipse.lsp4j.debug.Breakpoint;
import org.eclipse.lsp4j.debug.SetExceptionBreakpointsArguments;
import org.eclipse.lsp4j.debug.SourceArguments;
import org.eclipse.lsp4j.debug.StoppedEventArguments;
import org.eclipse.lsp4j.debug.VariablesArguments;
import org.eclipse.lsp4j.debug.VariablesArgumentsFilter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a user does in an editor, in each language. */
class DebuggerTest {
    @TempDir
    Path folder;

    private DebuggedRun run(String language, String text) throws Exception {
        return new DebuggedRun(folder.resolve("main." + language), text).connect();
    }

    @Test
    void stepsInOverAndOut() throws Exception {
        try (DebuggedRun run = run("sl", """
                function one() {
                  a = 1;
                  return a;
                }
                function main() {
                  x = one() + one();
                  x = one() + one();
                  while (x < 4) {
                    x = x + one();
                  }
                  println("é" + x);
                }
                """)) {
            run.attach(true);
            assertEquals("entry main:6", run.stop());
            assertEquals("step one:2 main:6", run.stepIn());
            assertEquals("step one:3 main:6", run.stepOver());
            assertEquals("step main:7", run.stepOver());
            assertEquals("step one:2 main:7", run.stepIn());
            assertEquals("step main:8", run.stepOut());
            assertEquals("step main:9", run.stepOver());
            assertEquals("step main:8", run.stepOver());
            assertEquals("x=3", run.locals(0));
            assertEquals("é4\n", run.resume().end(0));
            assertEquals("é4\n", run.console.toString());
        }
    }

    @Test
    void breakpointsMoveToAStatementAndHaveConditions() throws Exception {
        try (DebuggedRun run = run("sl", """
                function main() {
                  i = 0;
                  while (i < 10) {
                    // nothing
                    i = i + 1; j = i;
                  }
                  debugger;
                  i = 0;
                }
                """)) {
            assertFalse(run.breakAt("4 i == 3 || i == 7", "8 i", "20")[0].isVerified());
            run.launch();
            assertEquals("breakpoint main:5", run.stop());
            assertEquals(
                    List.of(5, 8),
                    run.movedBreakpoints.stream().map(Breakpoint::getLine).toList());
            assertEquals("3", run.evaluate(0, "i"));
            assertEquals("breakpoint main:5", run.resume().stop());
            assertEquals("7", run.evaluate(0, "i"));
            assertEquals("breakpoint main:7", run.resume().stop());
            assertEquals("i=10", run.locals(0));
            assertEquals("breakpoint main:8", run.resume().stop());
            assertEquals("The condition 'i' failed: 10 is not a boolean\n", run.console.toString());
            run.resume().end(0);
        }
    }

    @Test
    void simpleLanguageObjectsAreExpandedAndAssigned() throws Exception {
        try (DebuggedRun run = run("sl", """
                function show(point) {
                  debugger;
                  println(point.x + " " + point.next.y);
                }
                function main() {
                  text = "<b>";
                  p = new(); p.x = 1; p.next = new(); p.next.y = 2;
                  show(p);
                  println(text);
                }
                """)) {
            run.launch();
            assertEquals("breakpoint show:2 main:8", run.stop());
            int point = run.variables(run.scope(0, "Locals")).get("point").getVariablesReference();
            int next = run.variables(point).get("next").getVariablesReference();
            assertEquals("y=2", run.show(next));
            assertTrue(run.variables(run.scope(0, "Globals")).containsKey("show"));
            run.set(next, "y", "point.x + 40");
            assertEquals("\"<b>1\"", run.evaluate(1, "text + p.x"));
            assertEquals("7", run.evaluate(1, "text = 7"));
            assertEquals("100", run.evaluate(0, "1" + " + 1".repeat(99)));
            assertTrue(run.evaluate(0, "point.x +").startsWith("!Error(s) parsing"));
            assertTrue(run.evaluate(0, "1 2").contains("expected the end of the expression"));
            assertTrue(run.evaluate(0, "fresh = 1").contains("cannot add the variable fresh"));
            assertTrue(run.evaluate(0, "point.x / 0").startsWith("!"));
            assertEquals("NULL", run.evaluate(1, "show(p)"));

            assertEquals("step show:3 main:8", run.stepOver());
            assertThrows(ExecutionException.class, () -> run.show(point));
            assertEquals("1 41\n1 41\n7\n", run.resume().end(0));
        }
    }

    @Test
    void elementsComeInPagesAndAreAssigned() throws Exception {
        try (DebuggedRun run = run("sl", """
                function main() {
                  list = new(java("java.util.ArrayList"));
                  list.add("a"); list.add("b"); list.add("c");
                  debugger;
                  println(list[1]);
                }
                """)) {
            run.launch();
            run.stop();
            var list = run.variables(run.scope(0, "Locals")).get("list");
            assertEquals(3, list.getIndexedVariables());
            VariablesArguments page = new VariablesArguments();
            page.setVariablesReference(list.getVariablesReference());
            page.setFilter(VariablesArgumentsFilter.INDEXED);
            page.setStart(1);
            page.setCount(5);
            assertEquals(
                    List.of("[1] \"b\"", "[2] \"c\""),
                    Stream.of(DebuggedRun.get(run.server.variables(page)).getVariables())
                            .map(element -> element.getName() + " " + element.getValue())
                            .toList());
            run.set(list.getVariablesReference(), "[1]", "list[0] + list[2]");
            assertEquals("ac\n", run.resume().end(0));
        }
    }

    @Test
    void loxShowsBlocksClosuresAndGlobals() throws Exception {
        try (DebuggedRun run = run("lox", "\uFEFF" + """
                var greeting = "hi";
                class Counter {
                  init(start) { this.count = start; }
                  stepper(by) {
                    var calls = 0;
                    fun step(times) {
                      for (var i = 0; i < times; i = i + 1) {
                        if (i == 0) { var skipped = 1; }
                        calls = calls + 1;
                        var later = this.count = this.count + by;
                      }
                    }
                    step(2);
                    print calls;
                  }
                }
                Counter(10).stepper(5);
                """.replace("\n", "\r\n"))) {
            run.breakAt("9 i == 1");
            run.launch();
            assertEquals("breakpoint step:9 stepper:13 script:17", run.stop());
            assertEquals("times=2 i=1", run.locals(0));
            int closure = run.scope(0, "Closure");
            assertEquals("calls=1 this=Counter instance by=5", run.show(closure));
            assertEquals(
                    "15",
                    run.variables(run.variables(closure).get("this").getVariablesReference())
                            .get("count")
                            .getValue());
            assertEquals("by=5 this=Counter instance calls=1 step=<fn step>", run.locals(1));
            assertEquals(
                    "\"hi\"",
                    run.variables(run.scope(2, "Globals")).get("greeting").getValue());
            assertEquals("23", run.evaluate(0, "this.count + by + times + i"));
            assertEquals("!Undefined variable 'later'.", run.evaluate(0, "later"));
            assertTrue(run.evaluate(0, "1 +").contains("Expect expression."));
            run.set(closure, "calls", "calls + 0.5");
            assertEquals("101.5", run.evaluate(1, "calls = calls + 100"));
            assertEquals("102.5\n", run.resume().end(0));
        }
    }

    @Test
    void tinyIsDebuggedToo() throws Exception {
        try (DebuggedRun run = run("tiny", """
                fn factorial(n) {
                  if n < 2 { return 1; }
                  rest = factorial(n - 1);
                  return n * rest;
                }
                start = 4;
                print factorial(start);
                """)) {
            run.breakAt("4 n == 3");
            run.launch();
            assertEquals("breakpoint factorial:4 factorial:3 top level:7", run.stop());
            assertEquals(List.of("n=3 rest=2", "n=4", "start=4"), List.of(run.locals(0), run.locals(1), run.locals(2)));
            assertEquals("120", run.evaluate(0, "factorial(n + rest)"));
            run.set(run.scope(0, "Locals"), "rest", "10");
            assertEquals("120\n", run.resume().end(0));
        }
    }

    @Test
    void anErrorStopsOnceWhereItIsThrown() throws Exception {
        try (DebuggedRun run = run("lox", """
                fun negate(value) {
                  if (true) return -value;
                }
                negate("text");
                """)) {
            SetExceptionBreakpointsArguments filters = new SetExceptionBreakpointsArguments();
            filters.setFilters(new String[] {"errors"});
            DebuggedRun.get(run.server.setExceptionBreakpoints(filters));
            run.launch();
            StoppedEventArguments stop = run.awaitStop();
            assertEquals("exception: Operand must be a number.", stop.getReason() + ": " + stop.getText());
            assertEquals("value=\"text\"", run.locals(0));
            run.resume().end(70);
            assertEquals(
                    "Operand must be a number.\n[line 2]",
                    run.console.toString().strip());
        }
    }

    @Test
    void codeWithoutAFileIsServedByReference() throws Exception {
        try (DebuggedRun run = run("sl", "function main() { defineFunction(\"function f() { debugger; }\"); f(); }")) {
            run.launch();
            assertEquals("breakpoint f:1 main:1", run.stop());
            SourceArguments request = new SourceArguments();
            request.setSourceReference(run.frames()[0].getSource().getSourceReference());
            assertEquals(
                    "function f() { debugger; }",
                    DebuggedRun.get(run.server.source(request)).getContent());
            run.resume().end(0);
        }
    }
}
