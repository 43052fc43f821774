package dev.praline.it.interop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.exception.GuestException;
import dev.praline.interop.ReadOnlyArray;
import dev.praline.lox.LoxLanguage;
import dev.praline.sl.SimpleLanguage;
import dev.praline.tck.Tier;
import dev.praline.tck.assertions.CompiledFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** SimpleLanguage, Lox and Tiny with each other's values, interpreted and compiled. */
class CrossLanguageTest {
    private static final String SUM = """
            function sum(f, n) { total = 0; i = 0; while (i < n) { total = f(total, i); i = i + 1; } return total; }
            """;

    static Stream<Tier> backends() {
        return Tier.backends().stream();
    }

    private static CompiledFunction sl(Tier tier, String source, String name) {
        return CompiledFunction.of(tier, SimpleLanguage::new, source, name);
    }

    private static long blocks(CompiledFunction function) {
        return function.graph()
                .lines()
                .filter(line -> line.matches("b\\d+\\b.*"))
                .count();
    }

    @ParameterizedTest
    @MethodSource("backends")
    void aLoopInlinesTheFunctionOfAnotherLanguage(Tier tier) {
        CompiledFunction sum = sl(tier, SUM, "sum");
        Object add =
                sum.sibling("lox", "fun add(a, b) { return a + b; }", "add").value();
        sum.warmUp(add, 100).assertNoCalls().assertNoAllocation().assertStaysCompiled(499_500L, add, 1000);
        CompiledFunction local = sl(tier, SUM + "function add(a, b) { return a + b; }", "sum");
        local.warmUp(local.sibling("add").value(), 100);
        // What the border adds is checks and conversions, in the same blocks.
        assertEquals(blocks(local), blocks(sum), sum.graph());
    }

    @ParameterizedTest
    @MethodSource("backends")
    void loxInlinesSimpleLanguageAndTiny(Tier tier) {
        CompiledFunction sum = CompiledFunction.of(tier, LoxLanguage::new, """
                fun sum(f, g, n) { var total = 0; for (var i = 0; i < n; i = i + 1) total = f(total, g(i)); return total; }
                """, "sum");
        Object add =
                sum.sibling("sl", "function add(a, b) { return a + b; }", "add").value();
        Object twice =
                sum.sibling("tiny", "fn twice(n) { return 2 * n; }", "twice").value();
        sum.warmUp(add, twice, 100).assertNoCalls().assertNoAllocation().assertStaysCompiled(9900.0, add, twice, 100);
    }

    @ParameterizedTest
    @MethodSource("backends")
    void fieldsAndMethodsOfAnotherLanguageAreInlined(Tier tier) {
        CompiledFunction count = sl(tier, """
                function count(o, n) { i = 0; while (i < n) { o.step = 2; o.advance(o.step); i = i + 1; } return o.total; }
                """, "count");
        CompiledFunction make = count.sibling("lox", """
                class Counter { init() { this.total = 0; this.step = 1; } advance(by) { this.total = this.total + by; } }
                fun make() { return Counter(); }
                """, "make");
        count.warmUp(make.call(), 100).assertNoCalls().assertNoAllocation().assertStaysCompiled(20L, make.call(), 10);
    }

    @ParameterizedTest
    @MethodSource("backends")
    void aResultOfAnotherKindDeoptimizes(Tier tier) {
        CompiledFunction apply = sl(tier, "function apply(f, x) { return f(x); }", "apply");
        Object half = apply.sibling("lox", "fun half(x) { if (x == nil) return nil; return x / 2; }", "half")
                .value();
        apply.warmUp(half, 4)
                .assertStaysCompiled(4L, half, 8)
                .assertDeoptimizes(1.5, half, 3)
                .assertStaysCompiled(2.5, half, 5)
                .assertDeoptimizes(null, half, null)
                .assertDeoptimizes(true, apply.sibling("isNull").value(), null);
    }

    /** Runs a function body that has the Lox value {@code x}, twice interpreted and once compiled. */
    private static Object inSl(String lox, String body) {
        CompiledFunction test = sl(Tier.BYTECODE, "function test(x) { " + body + " }", "test");
        return thrice(test, test.sibling("lox", "fun make() { " + lox + " }", "make"));
    }

    private static Object inLox(String sl, String body) {
        CompiledFunction test = CompiledFunction.of(LoxLanguage::new, "fun test(x) { " + body + " }", "test");
        return thrice(
                test,
                test.sibling("sl", "function add(a, b) { return a + b; } function make() { " + sl + " }", "make"));
    }

    private static Object thrice(CompiledFunction test, CompiledFunction make) {
        Object first = attempt(test, make);
        assertEquals(first, attempt(test, make));
        assertEquals(first, attempt(test.assertCompiles(), make));
        return first;
    }

    private static Object attempt(CompiledFunction test, CompiledFunction make) {
        try {
            return test.call(make.call());
        } catch (GuestException e) {
            return e.getMessage();
        }
    }

    private static final String POINT = "class P { init(a) { this.a = a; } get() { return this.a; } } class Q < P {} ";

    @Test
    void simpleLanguageUsesLoxValues() {
        assertEquals(7L, inSl(POINT + "return Q(3);", "x.a = x.a + 4; return x.get();"));
        assertEquals(5L, inSl(POINT + "return Q(3);", "x[\"b\"] = 2; get = x.get; return x[\"b\"] + get();"));
        assertEquals(3L, inSl(POINT + "return Q;", "return x(3).a;"));
        assertEquals(true, inSl(POINT + "return Q;", "return isInstance(x, x(1)) && isExecutable(x);"));
        assertEquals("E instance!", inSl("class E {} return E;", "return new(x) + \"!\";"));
        assertEquals(true, inSl(POINT + "return P(nil);", "return isNull(x.a) && x == x && x != x.get;"));
        assertEquals(true, inSl(POINT + "return P(1.5);", "return x.a == x.a && isInstance(typeOf(new()), x);"));
        assertEquals("yes1", inSl(POINT + "return P(true);", "if (x.a) { return \"yes\" + 1; }"));
        assertEquals(2L, inSl("var n = 0; fun next() { n = n + 1; return n; } return next;", "x(); return x();"));
    }

    @Test
    void loxUsesSimpleLanguageValues() {
        String object = "o = new(); o.n = 4; o.add = add; o.s = \"a\"; return o;";
        assertEquals(4.5, inLox(object, "return x.n + 0.5;"));
        assertEquals(9.0, inLox(object, "x.m = 5; return x.add(x.n, x.m);"));
        assertEquals(true, inLox(object, "x.s = x.s + \"b\"; return x.s == \"ab\" and x == x and x != x.add;"));
        assertEquals(true, inLox("o = new(); o.f = isNull; return o;", "return x.f(nil) and !x.f(false);"));
        assertEquals(1e20, inLox("return 100000000000000000000;", "return x;"));
    }

    @Test
    void aRefusalIsAnErrorOfTheSendersLanguage() {
        assertEquals("Undefined property: b", inSl(POINT + "return P(1);", "return x.b;"));
        assertEquals("Undefined property: b", inSl(POINT + "return P(1);", "return x.b();"));
        assertEquals("Cannot call P: Expected 1 argument but got 2", inSl(POINT + "return P;", "return x(1, 2);"));
        assertEquals(
                "Cannot call P instance: The value does not support this operation",
                inSl(POINT + "return P(1);", "return x();"));
        assertTrue(inSl("return 1.5;", "return x + 1;").toString().endsWith("not defined for 1.5, Number 1"));
        assertEquals("Undefined property 'b'.", inLox("return new();", "return x.b;"));
        assertEquals(
                "Cannot write a member of add: The value does not support this operation.",
                inLox("return add;", "x.b = 1;"));
    }

    @Test
    void anErrorKeepsTheCallsOfBothLanguages() {
        CompiledFunction apply = sl(Tier.BYTECODE, "function apply(f) {\n return f(); }", "apply");
        Object fail =
                apply.sibling("lox", "fun fail() { return -nil; }", "fail").value();
        for (int round = 0; round < 2; round++) {
            GuestException error = assertThrows(GuestException.class, () -> apply.call(fail));
            assertEquals(
                    "[fail (fail:1:21), apply (apply:2:9)]",
                    error.getGuestStackTrace().toString());
            apply.assertCompiles();
        }
    }

    @Test
    void simpleLanguageIndexesForeignArrays() {
        CompiledFunction last =
                sl(Tier.BYTECODE, "function last(a) { if (hasSize(a)) { return a[getSize(a) - 1]; } }", "last");
        assertEquals(3L, last.call(ReadOnlyArray.of(1, 2, 3)));
        assertEquals("c", last.assertCompiles().call(ReadOnlyArray.of('c')));
        assertEquals(
                "Cannot read from []: Invalid array index: -1",
                assertThrows(GuestException.class, () -> last.call(ReadOnlyArray.of()))
                        .getMessage());
    }
}
