package dev.praline.evaluator.resume;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntSupplier;

/** Loops that together use every instruction that the resumer can meet. Each takes its number of iterations. */
@SuppressWarnings("all")
final class Samples {
    private static long total;

    private Samples() {}

    private interface Named {
        default String name() {
            return "default";
        }
    }

    private static class Base implements Named {
        boolean flag;
        byte small;
        char letter;
        short medium;
        float single;
        double wide;
        private long count;

        int size() {
            return 1;
        }

        private long next() {
            return count++;
        }
    }

    private static final class Derived extends Base {
        Derived(int seed) {
            if (seed % 7 == 6) {
                throw new Refusal("seed " + seed);
            }
        }

        @Override
        int size() {
            return 2;
        }

        Object superCalls(int n) {
            int sum = 0;
            for (int i = 0; i < n; i++) {
                sum += super.size() * 10 + size() + super.name().length();
            }
            return sum;
        }
    }

    private static final class Refusal extends RuntimeException {
        Refusal(String message) {
            super(message);
        }
    }

    private record Pair(int left, String right) {}

    static final class Protected extends AbstractList<Object> {
        Object changes(int n) {
            for (int i = 0; i < n; i++) {
                modCount += 2;
                removeRange(0, 0);
            }
            return modCount;
        }

        @Override
        public Object get(int index) {
            throw new IndexOutOfBoundsException();
        }

        @Override
        public int size() {
            return 0;
        }
    }

    static Object derived() {
        return new Derived(0);
    }

    static Object arithmetic(int n) {
        int a = -1;
        long b = 1;
        float c = 2;
        double d = 1;
        for (int i = 0; i < n; i++) {
            a = (a * 31 + i - 200 ^ a >> 3 | a >>> 29 & 5)
                    + (a << i) / 3 % 40000
                    + -a
                    + (byte) a
                    + (char) a
                    + (short) a;
            b = (b * 1234567891011L + a - 0 ^ b >> 3 | b >>> 60 & 5) + (b << i) / 3 % 77 + -b + (long) c + (long) d;
            c = (c * 1.5f + a - 1f + b) / 3 % 1000 + -c / 2 + (float) d + 0f;
            d = (d * 0.5 + a - c + b) / 3 % 1000 + -d / 2 + 0.0;
            a += (int) b + (int) c + (int) d;
            a += 1000;
        }
        return List.of(a, b, c, d);
    }

    static Object comparisons(int n) {
        double[] numbers = {Double.NaN, -0.0, 0.0, 1, Double.NEGATIVE_INFINITY};
        Object[] objects = {null, "a", "b"};
        int hash = 0;
        for (int i = 0; i < n; i++) {
            double x = numbers[i % 5];
            double y = numbers[i / 5 % 5];
            int p = i % 3 - 1;
            int q = i / 3 % 3 - 1;
            boolean[] tests = {
                x < y,
                x > y,
                x == y,
                (float) x <= (float) y,
                (float) x >= (float) y,
                (long) p < q,
                p < q,
                p <= q,
                p == q,
                p != q,
                p > q,
                p >= q,
                p < 0,
                p <= 0,
                p == 0,
                p != 0,
                p > 0,
                p >= 0,
                objects[p + 1] == objects[q + 1],
                objects[p + 1] != objects[q + 1],
                objects[p + 1] == null,
                objects[p + 1] != null
            };
            hash = hash * 31 + Arrays.hashCode(tests);
        }
        return hash;
    }

    static Object arrays(int n) {
        boolean[] z = new boolean[2];
        byte[] b = new byte[2];
        char[] c = new char[2];
        short[] s = new short[2];
        int[] w = new int[2];
        long[] j = new long[2];
        float[] f = new float[2];
        double[] d = new double[2];
        Base[] bases = new Base[2];
        long sum = 0;
        for (int i = 0; i < n; i++) {
            int k = i & 1;
            z[k] ^= true;
            sum += (b[k] += 77) + (c[k] -= 999) + (s[k] += 9999) + w[k]++ + (j[k] += sum) + (long) (f[k] += 0.5f);
            sum += (long) d[k]++ + (z[k] ? 1 : 0) + w.clone()[k];
            bases[k] = new Base();
            long[][][] cube = new long[2][k + 1][];
            sum += bases[k].size() + cube[1].length + new Base[k].length;
        }
        return sum;
    }

    static Object fields(int n) {
        Base base = new Base();
        total = 0;
        for (int i = 0; i < n; i++) {
            base.flag = !base.flag;
            total += (base.small += 100) + base.letter-- + (base.medium += 20000) + base.count++ + base.next();
            total += (long) ((base.single += 0.25f) + base.wide--) + (base.flag ? 1 : 0);
        }
        return total;
    }

    static Object calls(int n) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < n; i++) {
            Named named = i % 2 == 0 ? new Base() : new Derived(0);
            int captured = i;
            IntSupplier lambda = () -> captured + 1;
            text.append(named.name() + ((Base) named).size() + (named instanceof Derived) + lambda.getAsInt());
            text.append(new Pair(i, String.format("%s%s", 'c', Base.class.getSimpleName())));
            new Base().next();
        }
        return text.toString();
    }

    static Object switches(int n) {
        int sum = 0;
        for (int i = 0; i < n; i++) {
            sum += switch (i % 5) {
                case 0 -> 3;
                case 1 -> 5;
                case 2 -> 7;
                default -> 11;
            };
            sum += switch (i % 4 == 0 ? "near" : "far") {
                case "near" -> 13;
                case "other" -> 17;
                default -> 19;
            };
        }
        return sum;
    }

    static Object handlers(int n) {
        int sum = 0;
        for (int i = 0; i < n; i++) {
            try {
                try {
                    sum += new Derived(i).size() / (i % 5);
                    if (i % 3 == 0) {
                        throw new IllegalStateException();
                    }
                } catch (Refusal e) {
                    sum += e.getMessage().length();
                } finally {
                    sum *= 3;
                }
            } catch (ArithmeticException | IllegalStateException e) {
                sum += e.getClass().getName().length();
            }
        }
        return sum;
    }

    /** The operand stack holds a long and an object without a constructor call while the loop runs. */
    static Object loopInAnExpression(int n) {
        return new Pair(
                (int) (7L * n
                        + switch (n) {
                            case 0 -> 0;
                            default -> {
                                int sum = 0;
                                for (int i = 0; i < n; i++) {
                                    for (int k = 0; k < 3; k++) {
                                        sum += i * k;
                                    }
                                }
                                yield sum;
                            }
                        }),
                "done");
    }

    /** The messages of failed checks, but for that on null, which HotSpot derives from the method's own code. */
    static Object failedChecks(int n) {
        Set<String> messages = new TreeSet<>();
        Object nothing = null;
        Object[] values = {"text", new Base(), new int[1]};
        for (int i = 0; i < n; i++) {
            int last = n - i;
            try {
                switch (last) {
                    case 1 -> values[0] = (Integer) values[0];
                    case 2 -> values[0] = (Derived) values[1];
                    case 3 -> values[0] = (Base[]) values[2];
                    case 4 -> values[0] = values[3];
                    case 5 -> ((int[]) values[2])[-1] = 0;
                    case 6 -> values[0] = new Base[-last];
                    case 7 -> values[0] = new int[1][-last];
                    case 8 -> values[0] = 1 / (last - 8);
                    case 9 -> values[0] = 1L % (last - 9);
                    case 10 -> ((Object[]) new String[1])[0] = values[1];
                    case 11 -> nothing.hashCode();
                    case 12 -> ((Base) nothing).small = 1;
                    case 13 -> values[0] = ((byte[]) nothing)[0];
                    case 14 -> values[0] = ((long[]) nothing).length;
                    case 15 -> throw (RuntimeException) nothing;
                    default -> {}
                }
            } catch (NullPointerException e) {
                messages.add(last + " null");
            } catch (RuntimeException e) {
                messages.add(last + " " + e);
            }
        }
        return messages;
    }

    /** The class whose code calls {@link #caller} in the last iteration. */
    static Object lastCaller(int n) {
        Class<?> caller = null;
        for (int i = 0; i < n; i++) {
            caller = i == n - 1 ? caller() : null;
        }
        return caller;
    }

    private static Class<?> caller() {
        return StackWalker.getInstance(
                        Set.of(StackWalker.Option.SHOW_HIDDEN_FRAMES, StackWalker.Option.RETAIN_CLASS_REFERENCE))
                .walk(frames -> frames.<Class<?>>map(StackWalker.StackFrame::getDeclaringClass)
                        .filter(type -> type == Calls.class || Continuation.class.isAssignableFrom(type))
                        .findFirst()
                        .orElseThrow());
    }
}
