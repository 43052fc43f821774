package dev.praline.internal.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.object.DynamicObject;
import dev.praline.object.DynamicObject.GetNode;
import dev.praline.object.DynamicObject.PutElementNode;
import dev.praline.object.DynamicObject.PutNode;
import dev.praline.object.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the model test cannot see: how many shapes and cache entries there are, and which form an object takes. */
class StorageTest {
    private final Shape root = Shape.newBuilder().dynamicType("thing").build();

    private DynamicObject object(String... keys) {
        DynamicObject object = new DynamicObject(root) {};
        for (String key : keys) {
            PutNode.create().executeLong(object, key, 1);
        }
        return object;
    }

    private int shapeCount() {
        return ((Layout) root).family.size;
    }

    private static long entryCount(PropertyCache site) {
        return Stream.iterate(site.entries, entry -> entry != null, entry -> entry.next)
                .count();
    }

    @Test
    void theSameKeysGiveTheSameShape() {
        DynamicObject object = object("a", "b", "c", "d");
        assertSame(object.getShape(), object("a", "b", "c", "d").getShape());
        assertEquals(List.of("a", "b", "c", "d"), object.getShape().getKeyList());
        assertEquals("thing", object.getShape().getDynamicType());
        assertNull(object.moreReferences);
    }

    @Test
    void mixedFieldsDoNotMultiplyShapes() {
        int fields = 12;
        List<String> keys = Stream.iterate("k", key -> key + "k").limit(fields).toList();
        List<PutNode> sites = Stream.generate(PutNode::create).limit(fields).toList();
        for (int pattern = 0; pattern < 1 << fields; pattern++) {
            DynamicObject object = object();
            for (int i = 0; i < fields; i++) {
                boolean text = (pattern >> (fields - 1 - i) & 1) == 1;
                sites.get(i).execute(object, keys.get(i), text ? "text" : (Object) 1L);
            }
        }
        assertTrue(shapeCount() <= fields * fields, shapeCount() + " shapes");
        for (PropertyCache site : sites) {
            assertEquals(1, entryCount(site));
            assertNull(site.overflow);
        }
    }

    @Test
    void oldObjectsDoNotKeepASiteChanging() {
        List<DynamicObject> old =
                Stream.generate(() -> object("next")).limit(50).toList();
        GetNode get = GetNode.create();
        PutNode put = PutNode.create();
        List<Object> states = new ArrayList<>();
        for (DynamicObject object : old) {
            assertEquals(1L, get.executeOrNull(object, "next"));
            put.execute(object, "next", "text");
            put.execute(object, "next", 2L);
            assertEquals(2L, get.executeOrNull(object, "next"));
            states.add(List.of(((PropertyCache) get).entries, ((PropertyCache) put).entries));
        }
        assertEquals(states.get(2), states.get(49));
        assertSame(object("next").getShape(), old.get(49).getShape());
    }

    @Test
    void aMegamorphicSiteKeepsItsEntries() {
        GetNode get = GetNode.create();
        for (int i = 0; i < 20; i++) {
            assertEquals(1L, get.executeOrNull(object("first" + i, "x"), "x"));
        }
        assertEquals(PropertyCache.LIMIT, entryCount(get));
        assertEquals(Growth.CONSTANT_KEY, ((PropertyCache) get).overflow);
    }

    @Test
    void equalKeysGetNoEntries() {
        GetNode get = GetNode.create();
        DynamicObject object = object("k1");
        for (int i = 0; i < 5; i++) {
            assertEquals(
                    1L,
                    get.executeOrNull(object, new StringBuilder("k").append(1).toString()));
        }
        assertEquals(0, entryCount(get));
        assertEquals(Growth.COMPUTED_KEY, ((PropertyCache) get).overflow);
    }

    @Test
    void computedKeysMakeDictionariesInsteadOfShapes() {
        PutNode put = PutNode.create();
        for (int i = 0; i < 10_000; i++) {
            put.executeLong(object(), "key" + i, i);
        }
        assertTrue(shapeCount() <= PropertyCache.LIMIT + 1, shapeCount() + " shapes");
    }

    @Test
    void uncachedWritesLeaveRoomForConstantKeys() {
        for (int i = 0; i < 10_000; i++) {
            PutNode.getUncached().executeLong(object(), "key" + i, i);
        }
        assertEquals(Growth.UNKNOWN_KEY.familyLimit, shapeCount());
        assertFalse(object("x").getShape().isDictionary());
    }

    @Test
    void anObjectWithManyPropertiesBecomesADictionary() {
        DynamicObject object = object();
        for (int i = 0; i < 10_000; i++) {
            PutNode.create().executeLong(object, "key" + i, i);
        }
        assertTrue(object.getShape().isDictionary());
        assertEquals(Layout.MAX_PROPERTIES, shapeCount());
        for (long i = 0; i < 10_000; i++) {
            assertEquals(i, GetNode.getUncached().executeOrNull(object, "key" + i));
        }
    }

    @Test
    void denseElementsEndUpUnboxedInEitherOrder() {
        PutElementNode put = PutElementNode.create();
        DynamicObject up = object();
        DynamicObject down = object();
        for (int i = 2; i < 5000; i++) {
            put.executeLong(up, i, i);
            put.executeLong(down, 5000 - i, i);
        }
        assertInstanceOf(long[].class, up.elements);
        assertInstanceOf(long[].class, down.elements);
        assertSame(root, up.getShape());
    }

    @Test
    void doublingIndicesDoNotDoubleMemory() {
        DynamicObject object = object();
        for (int shift = 0; shift < 28; shift++) {
            PutElementNode.getUncached().executeLong(object, 1L << shift, shift);
        }
        assertFalse(object.elements.getClass().isArray());
        assertEquals(20L, Elements.get(object, 1 << 20, null));
    }
}
