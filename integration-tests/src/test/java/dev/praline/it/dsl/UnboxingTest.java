package dev.praline.it.dsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.praline.dsl.Fallback;
import dev.praline.dsl.ImplicitCast;
import dev.praline.dsl.NodeChild;
import dev.praline.dsl.Specialization;
import dev.praline.dsl.TypeSystem;
import dev.praline.dsl.TypeSystemReference;
import dev.praline.frame.VirtualFrame;
import dev.praline.it.dsl.UnboxingTestFactory.AddNodeGen;
import dev.praline.nodes.UnexpectedResultException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class UnboxingTest {
    @TypeSystem
    static class Widening {
        @ImplicitCast
        static long widen(int value) {
            return value;
        }
    }

    @TypeSystemReference(Widening.class)
    @NodeChild("left")
    @NodeChild("right")
    abstract static class AddNode extends Expr {
        @Specialization(rewriteOn = ArithmeticException.class)
        int add(int left, int right) {
            return Math.addExact(left, right);
        }

        @Specialization(replaces = "add")
        long addLongs(long left, long right) {
            return left + right;
        }

        @Fallback
        String other(Object left, Object right) {
            return left + "+" + right;
        }
    }

    private final Input left = new Input(1);
    private final Input right = new Input(2);
    private final AddNode add = AddNodeGen.create(left, right);

    private String settle() {
        add.execute(null);
        return add.execute(null) + " " + left.lastRun + " " + right.lastRun;
    }

    @Test
    void childrenRunUnboxedWhileTheirTypesAgree() {
        assertEquals("3 int int", settle());
        left.value = "a";
        assertEquals("a+2 boxed boxed", settle());
    }

    @Test
    void eachChildRunsAtTheSourceTypeOfItsCast() {
        right.value = 5L;
        assertEquals("6 int long", settle());
        left.value = 2L;
        assertEquals("7 boxed boxed", settle());
    }

    @Test
    void aReplacingSpecializationUnboxesAgain() throws UnexpectedResultException {
        assertEquals("3 int int", settle());
        left.value = Integer.MAX_VALUE;
        assertEquals("2147483649 int int", settle());
        assertEquals(2147483649L, add.executeLong(null));
    }

    @Test
    void aTypedMethodHandsOverAResultOfAnotherType() {
        settle();
        right.value = "b";
        assertEquals(
                "1+b",
                assertThrows(UnexpectedResultException.class, () -> add.executeInt(null))
                        .getResult());
    }

    @Test
    void aChildThatRejectsAFittingValueIsAskedOnlyOnce() {
        AtomicInteger rejections = new AtomicInteger();
        AddNode node = AddNodeGen.create(left, new Input(2) {
            @Override
            int executeInt(VirtualFrame frame) throws UnexpectedResultException {
                rejections.incrementAndGet();
                throw new UnexpectedResultException(value);
            }
        });
        for (int i = 0; i < 10; i++) {
            assertEquals(3, node.execute(null));
        }
        assertEquals(1, rejections.get());
    }

    @Test
    void theTypeSystemServesHandWrittenNodes() throws UnexpectedResultException {
        assertEquals(4L, WideningGen.expectImplicitLong(4));
        assertFalse(WideningGen.isLong(4));
        assertThrows(UnexpectedResultException.class, () -> WideningGen.expectInteger(4L));
    }
}
