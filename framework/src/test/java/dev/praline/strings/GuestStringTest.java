package dev.praline.strings;

import static dev.praline.strings.GuestString.Encoding.UTF_16;
import static dev.praline.strings.GuestString.fromJavaString;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class GuestStringTest {
    private record Pair(GuestString guest, String model) {
        static Pair of(String text) {
            return new Pair(fromJavaString(text), text);
        }

        Pair plus(Pair other) {
            return new Pair(guest.concat(other.guest), model + other.model);
        }
    }

    @Test
    void behavesAsString() {
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            List<Pair> pool = new ArrayList<>(List.of(Pair.of("")));
            for (int step = 0; step < 200; step++) {
                Pair any = pool.get(random.nextInt(pool.size()));
                Pair base = random.nextInt(4) == 0 ? any : pool.get(pool.size() - 1);
                Pair next = derive(random, base, any);
                if (next.model.length() < 5000) {
                    pool.add(next);
                }
                if (random.nextInt(8) == 0) {
                    check(next, any, seed);
                }
            }
            for (Pair pair : pool) {
                check(pair, pool.get(random.nextInt(pool.size())), seed);
            }
        }
    }

    private static Pair derive(Random random, Pair base, Pair any) {
        Pair piece = Pair.of(List.of("a", "é", "漢字", "😀", "x".repeat(140)).get(random.nextInt(5)));
        long number = random.nextLong() >> random.nextInt(64);
        int start = random.nextInt(base.model.length() / 2 + 1);
        int end = base.model.length() - (random.nextBoolean() ? 0 : random.nextInt(base.model.length() - start + 1));
        return switch (random.nextInt(8)) {
            case 0, 1 -> base.plus(piece);
            case 2, 3 -> piece.plus(base);
            case 4 -> base.plus(any);
            case 5 -> new Pair(base.guest.substring(start, end), base.model.substring(start, end));
            default -> new Pair(base.guest.concat(number), base.model + number);
        };
    }

    private static void check(Pair pair, Pair other, int seed) {
        String where = "seed " + seed;
        String model = pair.model;
        assertEquals(model.equals(other.model), pair.guest.equals(other.guest), where);
        assertEquals(
                Integer.signum(model.compareTo(other.model)), Integer.signum(pair.guest.compareTo(other.guest)), where);
        assertEquals(model, pair.guest.toString(), where);
        assertEquals(fromJavaString(model), pair.guest, where);
        assertEquals(model.hashCode(), pair.guest.hashCode(), where);
        assertEquals(model.codePointCount(0, model.length()), pair.guest.codePointLength(), where);
        if (!model.isEmpty()) {
            assertEquals(model.charAt(model.length() / 2), pair.guest.charAt(model.length() / 2), where);
        }
    }

    @Test
    void threadsExtendOnePrefixIndependently() {
        for (int round = 0; round < 100; round++) {
            String text = "p".repeat(3 * round);
            GuestString prefix = repeat(GuestString.EMPTY, 3 * round, s -> s.concat(fromJavaString("p")));
            var other = CompletableFuture.supplyAsync(() -> repeat(prefix, 50, s -> s.concat(1)));
            assertEquals(
                    text + "2".repeat(50), repeat(prefix, 50, s -> s.concat(2)).toString());
            assertEquals(text + "1".repeat(50), other.join().toString());
        }
    }

    @Test
    void growingAStringThatIsReadCopiesItRarely() {
        GuestString x = fromJavaString("x");
        List<UnaryOperator<GuestString>> patterns = List.of(
                s -> s.concat(x), s -> s.concat(7), x::concat, s -> x.concat(s).concat(x));
        for (UnaryOperator<GuestString> pattern : patterns) {
            Set<char[]> buffers = Collections.newSetFromMap(new IdentityHashMap<>());
            GuestString string = x;
            for (int i = 0; i < 50_000; i++) {
                string = pattern.apply(string);
                buffers.add(Rope.flatten(string).chars());
            }
            long copied = buffers.stream().mapToLong(chars -> chars.length).sum();
            assertTrue(copied < 20L * string.length(), copied + " characters copied");
        }
    }

    @Test
    void deepRopesFlatten() {
        GuestString x = fromJavaString("x");
        assertEquals("x".repeat(200_001), repeat(x, 200_000, x::concat).toString());
    }

    @Test
    void refusesAStringPastTheLimit() {
        GuestString huge = repeat(fromJavaString("x"), 29, s -> s.concat(s));
        assertEquals(1 << 29, huge.length());
        assertThrows(StringTooLongException.class, () -> huge.concat(huge));
    }

    @Test
    void printsAndRecognizesNumbers() {
        for (long number : new long[] {0, 9, 10, -1, -10, 999_999_999_999_999_999L, Long.MAX_VALUE, Long.MIN_VALUE}) {
            assertEquals(Long.toString(number), GuestString.fromLong(number).toString());
            assertEquals(Math.max(number, -1), GuestString.fromLong(number).asIndex());
        }
        for (String text :
                List.of("", "00", "01", "+1", "1a", " 1", "٣", "9223372036854775808", "18446744073709551617")) {
            assertEquals(-1, fromJavaString(text).asIndex(), text);
        }
    }

    @Test
    void nodesCountCodePoints() {
        GuestString text =
                GuestString.ConcatNode.create().execute(fromJavaString("a😀"), fromJavaString("bc"), UTF_16, true);
        assertEquals(4, GuestString.CodePointLengthNode.create().execute(text, UTF_16));
        assertEquals(fromJavaString("😀b"), GuestString.SubstringNode.create().execute(text, 1, 2, UTF_16, true));
        assertThrows(IndexOutOfBoundsException.class, () -> text.codePointSubstring(2, 3));
        assertThrows(IndexOutOfBoundsException.class, () -> text.charAt(5));
        assertNotEquals(text, (Object) text.toString());
    }

    private static GuestString repeat(GuestString start, int times, UnaryOperator<GuestString> step) {
        GuestString string = start;
        for (int i = 0; i < times; i++) {
            string = step.apply(string);
        }
        return string;
    }
}
