package dev.praline.graal;

import org.junit.jupiter.api.Test;

/** Each operation gives in machine code what it gives in Java. */
class OperationsTest {
    private static final long[] INTEGERS = {
        0,
        1,
        -1,
        2,
        -7,
        31,
        32,
        63,
        64,
        200,
        70_000,
        Integer.MIN_VALUE,
        Integer.MAX_VALUE,
        Long.MIN_VALUE,
        Long.MAX_VALUE
    };
    private static final double[] REALS = {
        0.0, -0.0, 1.5, -2.5, 3e9, -1e19, 1e300, Double.MIN_VALUE, Double.NaN, Double.POSITIVE_INFINITY
    };

    private static volatile long shared;

    @Test
    void integerArithmetic() {
        Program program = new Program() {
            @Override
            Object run(Object[] arguments) {
                long a = (Long) arguments[0];
                long b = (Long) arguments[1];
                int i = (int) a;
                int j = (int) b;
                return new Object[] {
                    new long[] {a + b, a - b, a * b, -a, a << j, a >> j, a >>> j, a & b, a | b, a ^ b, a / 3, a % 8},
                    new int[] {i + j, i - j, i * j, -i, i << j, i >> j, i >>> j, i & j, i | j, i ^ j, i / -4, i % 7},
                    new long[] {b == 0 ? 0 : a / b, b == 0 ? 0 : a % b, j == 0 ? 0 : i / j, j == 0 ? 0 : i % j},
                    new long[] {(byte) i, (char) i, (short) i, Math.multiplyHigh(a, b), Long.compare(a, b)},
                    new boolean[] {a < b, a <= b, a == b, i > j, i >= j, i != j},
                    new double[] {a, i, (float) a, (float) i, Double.longBitsToDouble(a), Float.intBitsToFloat(i)}
                };
            }
        };
        program.compileFor(1L, 2L);
        for (long a : INTEGERS) {
            for (long b : INTEGERS) {
                program.assertAgrees(a, b);
            }
        }
        program.assertStillCompiled();
    }

    @Test
    void floatingPointArithmetic() {
        Program program = new Program() {
            @Override
            Object run(Object[] arguments) {
                double a = (Double) arguments[0];
                double b = (Double) arguments[1];
                float x = (float) a;
                float y = (float) b;
                return new Object[] {
                    new double[] {a + b, a - b, a * b, a / b, a % b, -a, Math.sqrt(a), Math.abs(a), x},
                    new float[] {x + y, x - y, x * y, x / y, x % y, -x},
                    new long[] {(long) a, (int) a, (long) x, (int) x},
                    new long[] {Double.doubleToRawLongBits(a), Float.floatToRawIntBits(x)},
                    new boolean[] {a < b, a <= b, a > b, a >= b, a == b, x < y, x >= y, x != y}
                };
            }
        };
        program.compileFor(1.0, 2.0);
        for (double a : REALS) {
            for (double b : REALS) {
                program.assertAgrees(a, b);
            }
        }
        program.assertStillCompiled();
    }

    @Test
    void exactArithmeticOverflowsWhereJavaDoes() {
        Program program = new Program() {
            @Override
            Object run(Object[] arguments) {
                long a = (Long) arguments[1];
                long b = (Long) arguments[2];
                return switch ((Integer) arguments[0]) {
                    case 0 -> Math.addExact(a, b);
                    case 1 -> Math.subtractExact(a, b);
                    case 2 -> Math.multiplyExact(a, b);
                    case 30 -> (long) Math.addExact((int) a, (int) b);
                    case 40 -> (long) Math.subtractExact((int) a, (int) b);
                    default -> (long) Math.multiplyExact((int) a, (int) b);
                };
            }
        };
        program.compileFor(0, 1L, 2L);
        for (int operator : new int[] {0, 1, 2, 30, 40, 50}) {
            for (long a : INTEGERS) {
                for (long b : INTEGERS) {
                    program.assertAgrees(operator, a, b);
                    program.compileFor(operator, a, b);
                }
            }
        }
    }

    static final class Fields {
        boolean flag;
        byte small;
        char letter;
        short medium;
        float real;
        Fields next;
    }

    @Test
    void fieldsAndElementsOfEveryType() {
        Program program = new Program() {
            @Override
            Object run(Object[] arguments) {
                int n = (Integer) arguments[0];
                Fields fields = (Fields) arguments[1];
                fields.flag = n > 2;
                fields.small = (byte) -n;
                fields.letter = (char) -n;
                fields.medium = (short) -n;
                fields.real = n / 2f;
                shared = n;
                boolean[] flags = new boolean[n];
                byte[] bytes = new byte[n];
                char[] letters = new char[n];
                short[] shorts = new short[n];
                flags[n - 1] = fields.next.flag;
                bytes[n - 1] = fields.next.small;
                letters[n - 1] = fields.next.letter;
                shorts[n - 1] = fields.next.medium;
                int last = (int) shared - 1;
                return new Object[] {
                    flags[last],
                    bytes[last],
                    (int) letters[last],
                    shorts[last],
                    fields.next.real,
                    bytes.length,
                    fields.getClass()
                };
            }
        };
        Fields fields = new Fields();
        fields.next = fields;
        program.compileFor(3, fields);
        program.assertAgrees(1, fields);
        program.assertAgrees(300, fields);
        program.assertStillCompiled();
    }

    @Test
    void implicitChecksThrowAsInJava() {
        Program program = new Program() {
            @Override
            Object run(Object[] arguments) {
                Object[] array = (Object[]) arguments[0];
                int index = (Integer) arguments[1];
                array[index] = arguments[2];
                return ((CharSequence) array[index]).length() / index;
            }
        };
        Object[][] cases = {
            {new String[2], 1, "text"},
            {new CharSequence[2], 1, "text"},
            {null, 1, "text"},
            {new String[2], 2, "text"},
            {new String[2], -1, "text"},
            {new String[2], 0, "text"},
            {new String[2], 1, null},
            {new Integer[2], 1, "text"},
            {new Object[2], 1, 5},
            {"no array", 1, 5}
        };
        for (Object[] arguments : cases) {
            program.compileFor(cases[0]);
            program.assertAgrees(arguments);
        }
    }

    @Test
    void valuesLeaveNestedLoopsThroughSeveralExits() {
        Program program = new Program() {
            @Override
            Object run(Object[] arguments) {
                int n = (Integer) arguments[0];
                long sum = 0;
                long product;
                rows:
                for (int row = 1; ; row++) {
                    for (int column = 1; ; column++) {
                        product = (long) row * column + sum;
                        if (product % 97 == n) {
                            break rows;
                        } else if (product > 100_000) {
                            return -product;
                        } else if (column > row) {
                            break;
                        } else if (product % 89 == n) {
                            break rows;
                        }
                    }
                    sum += product;
                }
                return product * 1000 + sum;
            }
        };
        program.compileFor(1);
        for (int n = 0; n < 100; n++) {
            program.assertAgrees(n);
        }
        program.assertStillCompiled();
    }
}
