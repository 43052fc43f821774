package dev.praline.sl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.exception.GuestException;
import dev.praline.tck.Tier;
import dev.praline.tck.assertions.CompiledFunction;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What SimpleLanguage's functions compile to, on each back end. */
class CompiledCodeTest {
    private static final String BACKENDS = "dev.praline.tck.Tier#backends";

    private static CompiledFunction function(Tier tier, String source) {
        return CompiledFunction.of(tier, SimpleLanguage::new, source, "f");
    }

    @ParameterizedTest
    @MethodSource(BACKENDS)
    void localsAndCallsFold(Tier tier) {
        function(tier, "function twice(n) { return n + n; } function f() { a = 21; return twice(a); }")
                .warmUp()
                .assertFoldsTo(42L);
    }

    @ParameterizedTest
    @MethodSource(BACKENDS)
    void additionWidensStepByStep(Tier tier) {
        BigInteger big = BigInteger.ONE.shiftLeft(63);
        function(tier, "function f(a, b) { return a + b; }")
                .warmUp(1, 2)
                .assertNoAllocation()
                .assertNoCalls()
                .assertStaysCompiled(7L, 3, 4)
                .assertDeoptimizes(big, Long.MAX_VALUE, 1)
                .assertStaysCompiled(big, Long.MAX_VALUE, 1)
                .assertDeoptimizes("ab", "a", "b");
    }

    @ParameterizedTest
    @MethodSource(BACKENDS)
    void anObjectThatDoesNotEscapeIsNeverMade(Tier tier) {
        String source = "function at(x) { p = new(); p.x = x; return p; } function f(n) { return at(n).x + 1; }";
        function(tier, source).warmUp(5).assertNoAllocation().assertNoCalls().assertStaysCompiled(101L, 100);
    }

    @Test
    void anObjectThatStaysInItsLoopIsNeverMade() {
        String source = """
                function f(n) {
                  sum = 0;
                  while (n > 0) { point = new(); point.x = n; sum = sum + point.x; n = n - 1; }
                  return sum;
                }
                """;
        function(Tier.BYTECODE, source)
                .warmUp(5)
                .assertNoAllocation()
                .assertNoCalls()
                .assertStaysCompiled(5050L, 100);
    }

    @ParameterizedTest
    @MethodSource(BACKENDS)
    void onlyACalleeThatCanBeCalledDiscardsItsCaller(Tier tier) {
        String source =
                "function f(g) { return g(1); } function old() { return isNull; } function next() { return println; }";
        CompiledFunction caller = function(tier, source);
        Object next = caller.sibling("next").call();
        caller.warmUp(caller.sibling("old").call());
        // The first error may still show the code a new type of argument.
        assertThrows(GuestException.class, () -> caller.call(7));
        assertThrows(GuestException.class, () -> caller.assertCompiles().call(7));
        assertTrue(caller.isCompiled());
        assertEquals(1L, caller.call(next));
        assertFalse(caller.isCompiled());
    }

    @ParameterizedTest
    @MethodSource(BACKENDS)
    void redefinitionDiscardsTheCaller(Tier tier) {
        String source = """
                function g() { return 1; }
                function f() { return g(); }
                function redefine() { defineFunction("function g() { return 2; }"); }
                """;
        CompiledFunction caller = function(tier, source).warmUp().assertFoldsTo(1L);
        caller.sibling("redefine").call();
        assertEquals(2L, caller.call());
        caller.assertFoldsTo(2L);
    }
}
