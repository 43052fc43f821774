package dev.praline.evaluator.evaluate;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.evaluator.graph.Stamp;
import dev.praline.evaluator.jvm.Kind;
import dev.praline.evaluator.jvm.Operator;
import dev.praline.evaluator.jvm.Relation;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Whatever values lie in the operands' ranges, the result lies in the computed one. */
class RangesTest {
    private static final long[] EDGES = {
        0, 1, -1, 2, 31, 63, Integer.MAX_VALUE, Integer.MIN_VALUE, Long.MAX_VALUE, Long.MIN_VALUE, 1L << 32
    };

    private final Random random = new Random(1);

    private long value(Kind kind) {
        long value = random.nextBoolean()
                ? EDGES[random.nextInt(EDGES.length)] + random.nextInt(3) - 1
                : random.nextLong() >> random.nextInt(64);
        return kind == Kind.INT ? (int) value : value;
    }

    private Stamp around(Kind kind, long value) {
        long first = random.nextInt(3) == 0 ? value : value(kind);
        long second = random.nextInt(3) == 0 ? value : value(kind);
        return Stamp.range(kind, Math.min(value, Math.min(first, second)), Math.max(value, Math.max(first, second)));
    }

    private static boolean contains(Stamp stamp, long value) {
        return stamp.min() <= value && value <= stamp.max();
    }

    @Test
    void operatorsStayInTheirRanges() {
        for (Operator operator : Operator.values()) {
            for (int i = 0; operator.left.isInteger() && operator.result.isInteger() && i < 5000; i++) {
                Kind rightKind = operator.right == Kind.VOID ? Kind.INT : operator.right;
                long a = value(operator.left);
                long b = value(rightKind);
                Stamp left = around(operator.left, a);
                Stamp right = around(rightKind, b);
                long result;
                try {
                    result = operator.apply(a, b);
                } catch (ArithmeticException e) {
                    assertTrue(!operator.isExact() || Ranges.canOverflow(Ranges.wrapping(operator), left, right));
                    continue;
                }
                Stamp range = Ranges.of(operator, left, right);
                assertTrue(contains(range, result), () -> operator + " " + left + " " + right + " gave " + range);
            }
        }
    }

    @Test
    void comparisonsKeepTheValuesThatSatisfyThem() {
        for (int i = 0; i < 50_000; i++) {
            Relation relation = Relation.values()[random.nextInt(6)];
            long a = value(Kind.LONG);
            long b = random.nextInt(4) == 0 ? a : value(Kind.LONG);
            Stamp left = around(Kind.LONG, a);
            Stamp right = around(Kind.LONG, b);
            assertTrue(
                    relation.holds(a, b)
                            ? contains(Ranges.given(relation, left, right), a)
                            : !Ranges.alwaysHolds(relation, left, right),
                    () -> relation + " " + left + " " + right);
        }
    }
}
