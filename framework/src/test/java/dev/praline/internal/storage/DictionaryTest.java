package dev.praline.internal.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class DictionaryTest {
    /** Keys with one hash code, which count how often they are compared. */
    private record Colliding(int id, AtomicInteger comparisons) implements Comparable<Colliding> {
        @Override
        public boolean equals(Object other) {
            comparisons.incrementAndGet();
            return other instanceof Colliding key && id == key.id;
        }

        @Override
        public int hashCode() {
            return 7;
        }

        @Override
        public int compareTo(Colliding other) {
            return Integer.compare(id, other.id);
        }
    }

    @Test
    void behavesAsAnOrderedMap() {
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            Dictionary dictionary = new Dictionary(0);
            Map<Object, Object> model = new LinkedHashMap<>();
            for (int step = 0; step < 2_000; step++) {
                int id = random.nextInt(1 + seed * 5);
                Object key = seed % 2 == 0 ? "k" + id : new Colliding(id, new AtomicInteger());
                if (random.nextInt(3) > 0) {
                    Object value = random.nextBoolean() ? (Object) random.nextLong() : "v" + step;
                    dictionary.put(key, value);
                    model.put(key, value);
                } else if (model.remove(key) != null) {
                    dictionary.remove(key);
                }
                assertEquals(model.get(key), dictionary.get(key, null));
            }
            assertEquals(List.copyOf(model.keySet()), dictionary.keys());
            model.forEach((key, value) -> assertEquals(value, dictionary.get(key, null)));
        }
    }

    @Test
    void collidingKeysDoNotTakeQuadraticTime() {
        AtomicInteger comparisons = new AtomicInteger();
        Dictionary dictionary = new Dictionary(0);
        int count = 5_000;
        for (int id = 0; id < count; id++) {
            dictionary.putLong(new Colliding(id, comparisons), id);
        }

        assertTrue(comparisons.get() < 200 * count, comparisons + " comparisons");
    }
}
