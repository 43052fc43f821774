package dev.praline.object;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.praline.object.DynamicObject.GetNode;
import dev.praline.object.DynamicObject.PutNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AllocatorTest {
    private final Shape empty = Shape.newBuilder().build();
    private final Map<String, PutNode> sites = new HashMap<>();

    private Thing fill(Thing object, String... keys) {
        for (String key : keys) {
            sites.computeIfAbsent(key, unused -> PutNode.create()).executeLong(object, key, key.charAt(0));
        }
        return object;
    }

    private List<Thing> make(Allocator<Thing> allocator, String... keys) {
        return Stream.generate(() -> fill(allocator.allocate(), keys)).limit(40).toList();
    }

    @Test
    void eachSiteSettlesOnTheSizeThatItNeeds() {
        assertEquals(0, make(Thing.allocator(empty), "a").get(39).size());
        assertEquals(1, make(Thing.allocator(empty), "a", "b").get(39).size());
        assertEquals(2, make(Thing.allocator(empty), "a", "b", "c").get(39).size());
        assertEquals(
                2,
                make(Thing.allocator(empty), "a", "b", "c", "d", "e", "f")
                        .get(39)
                        .size());
    }

    @Test
    void earlyAndLateObjectsShareAShapeAndNeedNoArray() {
        List<Thing> things = make(Thing.allocator(empty), "a", "b");

        assertEquals(2, things.get(0).size());
        assertSame(things.get(0).getShape(), things.get(39).getShape());
        things.forEach(thing -> assertNull(thing.moreNumbers));
    }

    @Test
    void aPropertyThatComesLateMakesTheNextObjectsLarger() {
        Allocator<Thing> allocator = Thing.allocator(empty);
        List<Thing> things = make(allocator, "a");
        things.forEach(thing -> fill(thing, "b", "c"));

        assertNotSame(things.get(0).getShape(), things.get(39).getShape());
        things.forEach(thing -> assertEquals((long) 'c', GetNode.create().executeOrNull(thing, "c")));
        Thing next = fill(allocator.allocate(), "a", "b", "c");
        assertEquals(2, next.size());
        assertSame(things.get(0).getShape(), next.getShape());
    }

    @Test
    void arraysKeepTheSizeOfTheFirst() {
        Allocator<Thing> allocator = Thing.allocator(empty);
        DynamicObject.PutElementNode.create().executeLong(allocator.allocate(), 20, 1);

        assertEquals(2, make(allocator).get(39).size());
    }

    @Test
    void refusesAShapeThatObjectsWithoutSizesHaveUsed() {
        fill(new Thing(empty), "a");

        assertThrows(IllegalArgumentException.class, () -> Thing.allocator(empty));
    }
}
