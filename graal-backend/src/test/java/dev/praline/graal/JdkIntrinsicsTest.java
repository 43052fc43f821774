package dev.praline.graal;

import java.lang.ref.WeakReference;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Objects;
import org.junit.jupiter.api.Test;

/** The methods that Graal replaces by code of its own return and throw as the JDK's do. */
class JdkIntrinsicsTest {
    /** Each case must end up in code that it does not invalidate, also if it throws every time. */
    private static void assertAgreesOnEach(Program program, Object[]... cases) {
        for (Object[] arguments : cases) {
            program.compileFor(arguments);
            program.assertAgrees(arguments);
            program.compileFor(arguments);
        }
    }

    @Test
    void numbers() {
        Program program = new Program() {
            @Override
            Object run(Object[] arguments) {
                long n = (Long) arguments[0];
                int i = (int) n;
                double d = n / 4.0;
                return new Object[] {
                    Long.bitCount(n),
                    Long.numberOfLeadingZeros(n),
                    Integer.numberOfTrailingZeros(i),
                    Long.reverseBytes(n),
                    Integer.compareUnsigned(i, 7),
                    Math.max(n, 3),
                    Math.abs(n),
                    Math.min(d, -0.0),
                    Math.floor(d),
                    Math.round(d),
                    Math.pow(d, 2),
                    Math.fma(d, d, d),
                    Double.doubleToLongBits(d),
                    Math.negateExact(n),
                    Math.toIntExact(n),
                    Long.divideUnsigned(100, n),
                    Math.floorMod(n, 5L),
                    Objects.checkIndex(i, 100)
                };
            }
        };
        assertAgreesOnEach(
                program,
                new Object[] {9L},
                new Object[] {0L},
                new Object[] {-3L},
                new Object[] {1L << 40},
                new Object[] {Long.MIN_VALUE});
    }

    @Test
    void arrays() {
        Program program = new Program() {
            @Override
            Object run(Object[] arguments) {
                long[] numbers = ((long[]) arguments[0]).clone();
                String[] words = ((String[]) arguments[1]).clone();
                int count = (Integer) arguments[2];
                System.arraycopy(numbers, 0, numbers, 1, count);
                Object target = Array.newInstance((Class<?>) arguments[3], count);
                System.arraycopy(words, 0, target, 0, count);
                byte[] bytes = new byte[count];
                Arrays.fill(bytes, (byte) 7);
                return new Object[] {
                    Arrays.copyOf(numbers, count + 3),
                    Arrays.copyOf(words, count),
                    target,
                    Array.getLength(target),
                    Arrays.equals(bytes, new byte[count]),
                    Arrays.hashCode(bytes),
                    words.getClass()
                };
            }
        };
        long[] numbers = {1, 2, 3};
        String[] words = {"a", "b"};
        assertAgreesOnEach(
                program,
                new Object[] {numbers, words, 2, Object.class},
                new Object[] {numbers, words, 3, Object.class},
                new Object[] {numbers, words, -1, Object.class},
                new Object[] {numbers, words, 2, Integer.class},
                new Object[] {numbers, words, 2, int.class});
    }

    @Test
    void objectsAndStrings() {
        Program program = new Program() {
            @Override
            Object run(Object[] arguments) {
                Object value = arguments[0];
                Class<?> type = (Class<?>) arguments[1];
                String text = (String) arguments[2];
                Thread.onSpinWait();
                return new Object[] {
                    value.hashCode(), System.identityHashCode(value), type.isInstance(value), type.isArray(),
                    type.isAssignableFrom(String.class), type.getSuperclass(), Thread.currentThread(),
                            text.equals(value),
                    text.compareTo("text"), text.indexOf('x'), new WeakReference<>(value).get(), type.cast(value),
                    text.charAt(2)
                };
            }
        };
        assertAgreesOnEach(
                program,
                new Object[] {"text", String.class, "text"},
                new Object[] {new Object(), Object.class, "n\u00e4chste \u20ac"},
                new Object[] {"text", Long.class, "text"},
                new Object[] {"text", String.class, ""});
    }
}
