package dev.praline.lox;

import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.praline.tck.Tier;
import dev.praline.tck.assertions.CompiledFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What Lox's functions compile to, on each back end. */
class CompiledCodeTest {
    private static final String BACKENDS = "dev.praline.tck.Tier#backends";
    private static final String POINTS = """
            class Point {
              init(x, y) { this.x = x; this.y = y; }
              plus(other) { return Point(this.x + other.x, this.y + other.y); }
              sum() { return this.x + this.y; }
            }
            class Doubled < Point {
              init(x) { super.init(x, x); }
              sum() { return 2 * super.sum(); }
            }
            """;

    private static CompiledFunction function(Tier tier, String source) {
        return CompiledFunction.of(tier, LoxLanguage::new, source, "f");
    }

    private static void assertOnlyArithmetic(Tier tier, String source, double resultForTen) {
        function(tier, source).warmUp(3).assertNoAllocation().assertNoCalls().assertStaysCompiled(resultForTen, 10);
    }

    @ParameterizedTest
    @MethodSource(BACKENDS)
    void aClosureCalledInPlaceIsNeverMade(Tier tier) {
        assertOnlyArithmetic(tier, """
                fun counter(count) { fun next() { return count = count + 1; } return next; }
                fun f(n) { var next = counter(n); next(); return next(); }
                """, 12);
    }

    @ParameterizedTest
    @MethodSource(BACKENDS)
    void aClosureInALoopIsNeverMade(Tier tier) {
        assertOnlyArithmetic(tier, """
                fun f(n) {
                  var sum = 0;
                  for (var i = 0; i < n; i = i + 1) {
                    var step = i;
                    fun add() { sum = sum + step; }
                    add();
                  }
                  return sum;
                }
                """, 45);
    }

    @ParameterizedTest
    @MethodSource(BACKENDS)
    void aBoundMethodCalledInPlaceIsNeverMade(Tier tier) {
        assertOnlyArithmetic(tier, POINTS + "var p = Point(1, 2); fun f(n) { var sum = p.sum; return sum() + n; }", 13);
    }

    @ParameterizedTest
    @MethodSource(BACKENDS)
    void anInstanceThatDoesNotEscapeIsNeverMade(Tier tier) {
        assertOnlyArithmetic(tier, POINTS + "fun f(n) { return Doubled(n).sum(); }", 40);
        assertOnlyArithmetic(tier, POINTS + """
                fun f(n) {
                  var p = Point(0, 0);
                  for (var i = 0; i < n; i = i + 1) p = p.plus(Point(i, 1));
                  return p.sum();
                }
                """, 55);
    }

    @ParameterizedTest
    @MethodSource(BACKENDS)
    void aGlobalIsAConstantUntilItIsAssigned(Tier tier) {
        CompiledFunction read = function(tier, "var g = 21; fun f() { return 2 * g; } fun set(v) { g = v; }");
        read.warmUp().assertFoldsTo(42.0);
        CompiledFunction set = read.sibling("set");
        set.call(1);
        assertFalse(read.isCompiled());

        read.assertNoAllocation();
        set.warmUp(2).assertNoAllocation().assertStaysCompiled(null, 4);
        read.assertStaysCompiled(8.0);
    }
}
