package dev.praline.it.embedding;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.praline.embed.Context;
import dev.praline.embed.HostAccess;
import dev.praline.embed.Value;
import dev.praline.source.Source;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongBinaryOperator;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ValueTest {
    private final Scripts scripts =
            new Scripts(HostAccess.newBuilder().allowContainers().build());
    private final Context context = scripts.context;

    @AfterEach
    void close() {
        scripts.close();
    }

    interface Counter {
        int add(int amount);

        default int addTwice(int amount) {
            add(amount);
            return add(amount);
        }
    }

    @Test
    void convertsWithoutLoss() {
        Value big = context.asValue(1L << 40);
        assertEquals(0x1p40, big.as(double.class));
        assertEquals(BigInteger.TWO.pow(40), big.as(BigInteger.class));
        assertEquals(
                "1099511627776 cannot be converted to int",
                assertThrows(ClassCastException.class, () -> big.as(int.class)).getMessage());
        assertThrows(ClassCastException.class, () -> big.as(String.class));
        assertThrows(ClassCastException.class, () -> context.asValue(0.1).as(float.class));
        assertThrows(ClassCastException.class, () -> context.asValue(null).as(long.class));
        assertNull(scripts.function("").execute().as(String.class));
        assertEquals(0x1p63, context.asValue(Long.MAX_VALUE).asDouble());
    }

    @Test
    void membersAreALiveMap() {
        Value object = scripts.function("o = new(); o.x = 1; return o;").execute();
        Map<String, Integer> map = object.asMap(String.class, Integer.class);
        map.put("y", 2);
        object.putMember("x", 3);
        assertEquals(Map.of("x", 3, "y", 2), map);
        assertEquals(5L, scripts.value("a.x + a.y", map));
        assertNull(object.getMember("z"));
        assertEquals(object, scripts.value("a", map));
        assertThrows(UnsupportedOperationException.class, object::getArraySize);
    }

    @Test
    void elementsAreALiveListOrACopiedArray() {
        long[] numbers = {1, 2};
        Value array = context.asValue(numbers);
        List<Integer> list = array.asList(Integer.class);
        list.set(0, 5);
        assertEquals(List.of(5, 2), list);
        assertSame(numbers, array.as(long[].class));
        assertArrayEquals(new double[] {5, 2}, array.as(double[].class));
        assertThrows(ClassCastException.class, () -> array.as(String[].class));
        assertThrows(IndexOutOfBoundsException.class, () -> list.get(2));
        List<Object> walked = new ArrayList<>();
        ((Iterable<?>) array.as(Iterable.class)).forEach(walked::add);
        assertEquals(List.of(5L, 2L), walked);
    }

    @Test
    void anObjectOrFunctionImplementsAnInterface() {
        context.eval("lox", "class Counter { init() { this.n = 0; } add(k) { this.n = this.n + k; return this.n; } }");
        Value instance = context.getBindings("lox").getMember("Counter").newInstance();
        assertEquals(6, instance.as(Counter.class).addTwice(3));
        assertEquals("6", instance.getMember("n").toString());
        assertEquals(instance.as(Counter.class), instance.as(Counter.class));
        assertEquals(
                12,
                scripts.function("return a * b;").as(LongBinaryOperator.class).applyAsLong(3, 4));
    }

    @Test
    void bindingsGoBothWays() {
        context.getBindings("lox").putMember("limit", 2);
        context.getPolyglotBindings().putMember("limit", 5);
        Value program = context.parse(
                Source.newBuilder("lox", "limit = limit * 2;", "double.lox").build());
        program.execute();
        program.execute();
        assertEquals(8, context.getBindings("lox").getMember("limit").asInt());
        assertEquals(5L, scripts.value("import(\"limit\")"));
        assertNull(scripts.value("import(\"other\")"));
    }

    @Test
    void onlyPlainValuesOutliveTheContext() {
        Value function = scripts.function("return a + 1;");
        Value text = function.execute("a");
        scripts.close();
        assertEquals("a1", text.asString());
        assertEquals(
                "The context is closed",
                assertThrows(IllegalStateException.class, function::execute).getMessage());
        assertEquals("a value of a closed context", function.toString());
    }

    interface Batches<T> extends Supplier<List<T>> {}

    interface SmallBatches extends Batches<Short> {}

    @Test
    void aResultHasTheTypeThatAnInterfaceInherits() {
        context.getPolyglotBindings().putMember("batch", new long[] {1, 2});
        SmallBatches batches = scripts.function("return import(\"batch\");").as(SmallBatches.class);
        assertEquals(List.of((short) 1, (short) 2), batches.get());
    }

    @Test
    void membersAreFoundByKeysOfAnyTypeThatHoldsTheirNames() {
        Value object = scripts.function("o = new(); o.x = 1; return o;").execute();
        assertEquals(Map.of('x', 1), new HashMap<>(object.asMap(Character.class, Integer.class)));
        assertEquals(
                List.of(1),
                new ArrayList<>(object.asMap(Value.class, Integer.class).values()));
    }
}
