package dev.praline.polyglot;

import static dev.praline.polyglot.Contexts.eager;
import static dev.praline.polyglot.Contexts.failure;
import static dev.praline.polyglot.Contexts.function;
import static dev.praline.polyglot.Contexts.guestTrace;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotAccess;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** SimpleLanguage and Lox beside GraalJS. */
class JavaScriptTest {
    @AutoClose
    private final Context context =
            eager().allowPolyglotAccess(PolyglotAccess.ALL).build();

    @Test
    void javaScriptCallsSimpleLanguageWithAnObjectAndACallback() {
        Value total = function(context, """
                function f(order, discount) {
                  sum = 0;
                  i = 0;
                  while (i < getSize(order.prices)) {
                    sum = sum + discount(order.prices[i]);
                    i = i + 1;
                  }
                  order.label = order.name + ": " + sum;
                  return order;
                }""");
        Value script = context.eval("js", """
                (total, last) => {
                  const order = {name: 'te' + 'a'.repeat(1), prices: [10, 20, last]};
                  return total(order, price => price - 1) === order && order.label;
                }""");
        for (int i = 0; i < 4; i++) {
            assertEquals("tea: " + (27 + i), script.execute(total, i).asString());
        }
    }

    @Test
    void simpleLanguageEvaluatesJavaScriptAndUsesTheResult() {
        Value result = context.eval("sl", """
                function main() {
                  counter = eval("js", "({n: 40, add(k) { return this.n += k; }})");
                  counter.add(1);
                  return counter.n + eval("js", "Math.max")(0, 1);
                }""");
        assertEquals(42, result.asInt());
    }

    @Test
    void javaScriptUsesLoxObjects() {
        context.eval("lox", "class P { init(x) { this.x = x; } self() { return this; } }");
        Value script = context.eval(
                "js",
                "P => { const p = new P(1.5); return [p.x, p.self() === p, new Set([p, p.self()]).size, p instanceof P].join(); }");
        assertEquals(
                "1.5,true,1,true",
                script.execute(context.getBindings("lox").getMember("P")).asString());
    }

    @Test
    void anExceptionKeepsItsIdentityAcrossTheOtherLanguage() {
        Value call = function(context, "function f(g) { g(); }");
        Value script = context.eval(
                "js",
                "call => { const e = new Error(); try { call(() => { throw e; }); } catch (c) { return c === e; } }");
        assertTrue(script.execute(call).asBoolean());

        Value catcher = context.eval("js", "f => { try { f(); } catch (e) { return e.message; } }");
        assertEquals(
                "Undefined function: g",
                catcher.execute(function(context, "function f() { g(); }")).asString());
    }

    @Test
    void oneTraceHasTheCallsOfBothLanguages() {
        Value outer = function(context, """
                function fail() { missing(); }
                function f(middle) {
                  middle(fail);
                }""");
        Value middle = context.eval("js", "(function middle(g) {\n g(); })");
        assertEquals(List.of("sl fail 1", "js middle 2", "sl f 3"), guestTrace(failure(() -> outer.execute(middle))));

        Value thrower = context.eval("js", "(function thrower() { throw 1; })");
        assertEquals(List.of("js thrower 1", "sl f 3"), guestTrace(failure(() -> outer.execute(thrower))));
    }

    @Test
    void aSyntaxErrorInJavaScriptStaysOne() {
        assertTrue(failure(function(context, "function f() { eval(\"js\", \"1 +* 2\"); }")::execute)
                .isSyntaxError());
    }
}
