package dev.praline.it.embedding;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.embed.Context;
import dev.praline.embed.HostAccess;
import dev.praline.embed.Value;
import dev.praline.exception.GuestException;
import dev.praline.exception.HostException;
import dev.praline.internal.embed.ContextHandle;
import dev.praline.internal.embed.ContextState;
import dev.praline.tck.Tier;
import dev.praline.tck.interop.Protocol;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class JavaCallsTest {
    private final Scripts scripts = new Scripts(HostAccess.ALL);

    @AfterEach
    void close() {
        scripts.close();
    }

    public static final class Sample {
        public static String shared = "none";
        public final int fixed = 1;
        public short count;
        public final LongSupplier supplier = () -> 9;

        /** Its parameter's class is missing where this one is loaded alone. */
        void optional(Scripts missing) {}

        public String pick(int value) {
            return "int";
        }

        public String pick(double value) {
            return "double";
        }

        public String pick(String value) {
            return "String";
        }

        public String pick(Object value) {
            return "Object";
        }

        public String pick(List<Object> value) {
            return "List";
        }

        public String pick(boolean value) {
            return "boolean";
        }

        public String tie(Sample value) {
            return "Sample";
        }

        public String tie(String value) {
            return "String";
        }

        public String rest(String first) {
            return "one";
        }

        public String rest(String first, int... more) {
            return Arrays.toString(more);
        }

        public String primitives(byte b, short s, char c, float f) {
            return b + " " + s + " " + c + " " + f;
        }

        public String wide(long a, int b, double c, boolean d, String e, long f) {
            return "" + a + b + c + d + e + f;
        }

        public char letter() {
            return 'é';
        }

        public byte smallest() {
            return Byte.MIN_VALUE;
        }

        public float half() {
            return 0.5f;
        }

        public long apply(Function<Long, Integer> function) {
            return function.apply(20L);
        }

        public int total(List<Integer> numbers) {
            return numbers.stream().mapToInt(Integer::intValue).sum();
        }

        public int length(int[] numbers) {
            return numbers.length;
        }

        public void raise(Exception thrown) throws Exception {
            throw thrown;
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.pick(1)                                           | int
            a.pick(4294967296)                                  | double
            a.pick(9007199254740993)                            | Object
            a.pick("x")                                         | String
            a.pick(1 == 1)                                      | boolean
            a.pick(new())                                       | Object
            a.pick(b)                                           | List
            a.pick(a.half())                                    | double
            a.rest("x")                                         | one
            a.rest("x", 1, 2)                                   | [1, 2]
            a.rest("x", b)                                      | [4, 5]
            a.primitives(0 - 128, 300, "c", a.half())           | -128 300 c 0.5
            a.wide(1, 2, 3, 1 == 2, "e", 6)                     | 123.0falsee6
            a.letter() + a.smallest()                           | é-128
            a.total(b) + a.length(b)                            | 11
            a.supplier() + a.fixed                              | 10
            java("java.lang.Math").max(3, 4294967296)           | 4294967296
            java("java.lang.Long").MAX_VALUE + 1                | 9223372036854775808
            java("java.lang.String").format("%s-%d", "a", 1)    | a-1
            java("java.lang.String").format("%s", b)            | [4, 5]
            java("java.util.Arrays").asList(b).size()           | 1
            java("java.lang.String").format("%s", b.toArray())  | 4
            new(java("java.lang.StringBuilder")).append(1).append("x").length() | 2
            java("java.lang.StringBuilder")("ab").reverse().toString()          | ba
            java("java.util.List").of(1, 2).get(1)              | 2
            java("java.lang.Class").forName("java.util.Map").getName()          | java.util.Map
            isInstance(java("java.util.List"), b)               | true
            """)
    void callsJava(String expression, String expected) {
        assertEquals(expected, String.valueOf(scripts.value(expression, new Sample(), List.of(4, 5))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.tie(isNull(1))           | tie takes (Sample) or (String), not (false)
            a.tie(b)                   | tie has (Sample) and (String), which equally fit (NULL)
            a.tie()                    | Expected 1 argument but got 0
            a.count = 40000            | count takes (short), not (40000)
            a.fixed = 2                | Undefined property: fixed
            a.missing()                | Undefined property: missing
            a.shared                   | Undefined property: shared
            java("no.Such")            | There is no host class no.Such
            addToHostClassPath("nowhere.jar") | there is no such file
            """)
    void saysWhatIsWrong(String expression, String expected) {
        String message = scripts.error(expression, new Sample(), null);
        assertTrue(message.contains(expected), message);
    }

    @Test
    void javaObjectsFollowTheProtocol() {
        try (Context context = Context.newBuilder().hostAccess(HostAccess.ALL).build()) {
            ContextState state = ContextHandle.stateOf(context);
            List<Object> values = Arrays.asList(
                    null,
                    new Sample(),
                    new int[] {1},
                    new ArrayList<>(List.of("a")),
                    new HashMap<>(Map.of("k", 1)),
                    Set.of(1),
                    (Runnable) () -> {},
                    Sample.class);
            for (Object value : values) {
                Protocol.assertFollowedBy(state.host().asGuestValue(value));
            }
            Protocol.assertFollowedBy(state.host().symbolOf(Sample.class));
        }
    }

    @ParameterizedTest
    @MethodSource("dev.praline.tck.Tier#backends")
    void aHotValueTakesWhatAColdOneDoes(Tier tier) {
        try (Scripts hot = new Scripts(HostAccess.ALL, tier)) {
            Value add = hot.function("return a + b;");
            for (int i = 0; i < 21_000; i++) {
                assertEquals(i + 1, add.execute(i, 1).asLong());
            }
            assertEquals("aNULL", add.execute("a", null).asString());
            assertEquals("aNULL", add.execute("a").asString());
            assertEquals(3, add.execute(hot.context.asValue(1), 2).asLong());
            assertThrows(IllegalArgumentException.class, () -> add.execute(scripts.function(""), 1));
            GuestException error = assertThrows(GuestException.class, () -> add.execute(true, 1));
            assertEquals(1, error.getGuestStackTrace().size());
        }
    }

    @Test
    void writesFields() {
        Sample sample = new Sample();
        scripts.function("a.count = 7; b.shared = \"set\";")
                .execute(sample, scripts.context.asClassValue(Sample.class));
        assertEquals(7, sample.count);
        assertEquals("set", Sample.shared);
    }

    @Test
    void readsAndWritesContainers() {
        int[] array = {1, 2};
        List<Object> list = new ArrayList<>(List.of("x"));
        Map<Object, Object> map = new HashMap<>(Map.of(1, "one"));
        scripts.function("a[1] = a[0] + getSize(a); b[0] = b[0] + 1; b[1] = 2;").execute(array, list);
        scripts.function("a[\"k\"] = a[1]; a[1] = 2;").execute(map);
        assertArrayEquals(new int[] {1, 3}, array);
        assertEquals(List.of("x1", 2L), list);
        assertEquals(Map.of(1, 2L, "k", "one"), map);
        assertTrue(scripts.error("a[2]", array).contains("Invalid array index: 2"));
        assertTrue(scripts.error("a[4294967296]", list).contains("Invalid array index"));
        assertTrue(scripts.error("a[0] = \"x\"", array).contains("takes (int, int)"));
        assertEquals("java.lang.UnsupportedOperationException", scripts.error("a[0] = 1", List.of(0)));
        assertTrue(scripts.error("a[\"k\"]", new TreeMap<>(Map.of(1, 1))).contains("Unknown key"));
    }

    @Test
    void aJavaExceptionComesOutAsTheCause() {
        IOException thrown = new IOException("disk");
        Value raise = scripts.function("a.raise(b);");
        HostException error = assertThrows(HostException.class, () -> raise.execute(new Sample(), thrown));
        assertSame(thrown, error.getCause());
        assertEquals("a.raise(b)", error.getSourceLocation().getCharacters());
        assertEquals(1, error.getGuestStackTrace().size());
    }

    @Test
    void aGuestErrorCrossesJavaUnwrapped() {
        Value callback = scripts.function("return a * \"x\";");
        Value outer = scripts.function("return a.apply(b);");
        GuestException error = assertThrows(GuestException.class, () -> outer.execute(new Sample(), callback));
        assertTrue(error.getMessage().startsWith("Type error"), error::getMessage);
        assertEquals(2, error.getGuestStackTrace().size());
        assertEquals(
                21,
                outer.execute(new Sample(), scripts.function("return a + 1;")).asLong());
    }

    @Test
    void addsToTheClassPathOfOneContext(@TempDir Path folder) throws IOException {
        Files.copy(
                getClass().getResourceAsStream("JavaCallsTest$Sample.class"),
                Files.createDirectories(folder.resolve("dev/praline/it/embedding"))
                        .resolve("JavaCallsTest$Sample.class"));
        Context.Builder builder =
                Context.newBuilder().hostAccess(HostAccess.ALL).hostClassLoader(ClassLoader.getPlatformClassLoader());
        String program = "function main() { %s return java(\"" + Sample.class.getName() + "\").shared; }";
        try (Context extended = builder.build();
                Context other = builder.build()) {
            assertEquals(
                    "none",
                    extended.eval("sl", program.formatted("addToHostClassPath(\"" + folder + "\");"))
                            .asString());
            assertThrows(GuestException.class, () -> other.eval("sl", program.formatted("")));
        }
    }

    @ParameterizedTest
    @MethodSource("dev.praline.tck.Tier#chosen")
    void aCachedSiteChoosesAsAFreshOneDoes(Tier tier) {
        Object[] arguments = {1, 1L << 32, (1L << 53) + 1, "s", true, List.of(), 0.5, new Object(), 2};
        String[] chosen = {"int", "double", "Object", "String", "boolean", "List", "double", "Object", "int"};
        try (Scripts hot = new Scripts(HostAccess.ALL, tier)) {
            Value pick = hot.function("return a.pick(b);");
            for (int i = 0; i < arguments.length; i++) {
                for (int call = 0; call < 2 * Scripts.THRESHOLD; call++) {
                    assertEquals(
                            chosen[i], pick.execute(new Sample(), arguments[i]).asString());
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("dev.praline.tck.Tier#chosen")
    void aHotCallStillThrowsAndMeetsOtherClasses(Tier tier) {
        try (Scripts hot = new Scripts(HostAccess.ALL, tier)) {
            Value get = hot.function("return a.get(b) + a[b];");
            List<Object> list = new ArrayList<>(List.of(1, "s"));
            for (int call = 0; call < 3 * Scripts.THRESHOLD; call++) {
                assertEquals(2, get.execute(list, 0).asLong());
            }
            assertEquals("ss", get.execute(list, 1).asString());
            assertInstanceOf(
                    IndexOutOfBoundsException.class,
                    assertThrows(HostException.class, () -> get.execute(list, 2))
                            .getCause());
            assertEquals(6, get.execute(Map.of("k", 3L), "k").asLong());
        }
    }

    @Test
    void aKeyThatWentThroughGuestCodeFindsItsEntry() {
        for (Object key : List.of((byte) 1, (short) 1, 1, 1L, 1f, 1.0, BigInteger.ONE, 'c', "c")) {
            Map<Object, Object> map = new HashMap<>(Map.of(key, "old"));
            scripts.function("a[b] = a[b] + \"er\";").execute(map, key);
            assertEquals(Map.of(key, "older"), map, key.getClass()::getName);
        }
    }
}
