package dev.praline.object;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.praline.nodes.UnexpectedResultException;
import dev.praline.object.DynamicObject.ContainsKeyNode;
import dev.praline.object.DynamicObject.GetElementNode;
import dev.praline.object.DynamicObject.GetKeyArrayNode;
import dev.praline.object.DynamicObject.GetNode;
import dev.praline.object.DynamicObject.PutElementNode;
import dev.praline.object.DynamicObject.PutNode;
import dev.praline.object.DynamicObject.RemoveKeyNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Runs random operations through shared nodes, and compares each object with a map. */
class DynamicObjectModelTest {
    private static final Object ABSENT = new Object();

    private record Site(String key, GetNode get, PutNode put, GetElementNode getElement, PutElementNode putElement) {}

    private record World(Shape root, List<Site> sites) {
        static World withKeys(int count) {
            List<Site> sites = new ArrayList<>();
            for (int i = 0; i < count; i++) {
                sites.add(new Site(
                        "k" + i, GetNode.create(), PutNode.create(), GetElementNode.create(), PutElementNode.create()));
            }
            sites.add(new Site(
                    "uncached",
                    GetNode.getUncached(),
                    PutNode.getUncached(),
                    GetElementNode.getUncached(),
                    PutElementNode.getUncached()));
            Shape root = Shape.newBuilder().build();
            if (count % 4 != 0) {
                Thing.allocator(root);
            }
            return new World(root, sites);
        }
    }

    @Test
    void objectsBehaveAsMaps() {
        for (int seed = 0; seed < 200; seed++) {
            exercise(World.withKeys(1 + seed % 24), seed);
        }
    }

    @Test
    void threadsShareNodesAndShapes() {
        for (int round = 0; round < 20; round++) {
            World world = World.withKeys(2 + round);
            IntStream.range(0, 4).parallel().forEach(seed -> exercise(world, 4 * world.sites.size() + seed));
        }
    }

    private static void exercise(World world, int seed) {
        Random random = new Random(seed);
        for (int n = 0; n < 12; n++) {
            Thing object = Thing.ofSize(random.nextInt(3), world.root);
            Map<Object, Object> model = new LinkedHashMap<>();
            for (int step = 0; step < 150; step++) {
                // Early steps keep an order, so that objects meet the same shapes and hit the caches.
                int position = step < world.sites.size() && seed % 2 == 0 ? step : random.nextInt(world.sites.size());
                Site site = world.sites.get(position);
                Object key = key(random, site, seed);
                if (random.nextInt(400) == 0) {
                    assertEquals(
                            model.remove(key) != null, RemoveKeyNode.create().execute(object, key));
                } else if (step < world.sites.size() || random.nextBoolean()) {
                    Object value = value(random, position, seed);
                    put(random, site, object, key, value);
                    model.put(key, value);
                }
                check(site, object, key, model.getOrDefault(key, ABSENT), seed);
            }
            model.forEach(
                    (key, value) -> assertEquals(value, GetNode.getUncached().executeOrNull(object, key)));
            List<Object> keys = Stream.concat(
                            model.keySet().stream()
                                    .filter(key -> key instanceof Long)
                                    .sorted(),
                            model.keySet().stream().filter(key -> key instanceof String))
                    .toList();
            assertEquals(keys, List.of(GetKeyArrayNode.create().execute(object)), "seed " + seed);
        }
    }

    private static Object key(Random random, Site site, int seed) {
        return switch (seed % 5 < 2 ? 99 : random.nextInt(seed % 5 == 2 ? 200 : 8)) {
            case 0 -> "k" + random.nextInt(30);
            case 1, 2 -> Long.valueOf(random.nextInt(40));
            case 3 -> Long.valueOf(seed % 5 == 3 ? random.nextInt(300) : random.nextLong() >> random.nextInt(64));
            default -> site.key;
        };
    }

    private static Object value(Random random, int position, int seed) {
        int type = random.nextInt(seed % 3 == 0 ? 3 : 150) == 0 ? random.nextInt(6) : position * seed % 3;
        return switch (type) {
            case 0 -> Long.valueOf(random.nextLong());
            case 1 -> Double.valueOf(random.nextDouble());
            case 2 -> "text" + random.nextInt();
            case 3 -> Long.valueOf(Long.MIN_VALUE);
            case 4 -> Double.valueOf(random.nextBoolean() ? Double.NaN : -0.0);
            default -> Integer.valueOf(7);
        };
    }

    private static void put(Random random, Site site, Thing object, Object key, Object value) {
        boolean typed = random.nextBoolean();
        if (key instanceof Long index && random.nextInt(20) > 0) {
            if (typed && value instanceof Long number) {
                site.putElement.executeLong(object, index, number);
            } else {
                site.putElement.execute(object, index, value);
            }
        } else if (typed && value instanceof Long number) {
            site.put.executeLong(object, key, number);
        } else if (typed && value instanceof Double number) {
            site.put.executeDouble(object, key, number);
        } else {
            site.put.execute(object, key, value);
        }
    }

    private static void check(Site site, Thing object, Object key, Object expected, int seed) {
        String where = "seed " + seed;
        assertEquals(expected, site.get.execute(object, key, ABSENT), where);
        assertEquals(expected != ABSENT, ContainsKeyNode.getUncached().execute(object, key), where);
        checkTyped(expected, Long.class, () -> site.get.executeLong(object, key, ABSENT), where);
        checkTyped(expected, Double.class, () -> site.get.executeDouble(object, key, ABSENT), where);
        if (key instanceof Long index) {
            assertEquals(expected, site.getElement.execute(object, index, ABSENT), where);
            checkTyped(expected, Long.class, () -> site.getElement.executeLong(object, index, ABSENT), where);
        }
    }

    private interface TypedRead {
        Object read() throws UnexpectedResultException;
    }

    private static void checkTyped(Object expected, Class<?> type, TypedRead read, String where) {
        try {
            assertEquals(expected, read.read(), where);
        } catch (UnexpectedResultException e) {
            assertEquals(expected, e.getResult(), where);
            assertEquals(false, type.isInstance(expected), where);
        }
    }
}
