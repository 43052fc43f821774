package dev.praline.it.dsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.dsl.Bind;
import dev.praline.dsl.Cached;
import dev.praline.dsl.Fallback;
import dev.praline.dsl.GenerateUncached;
import dev.praline.dsl.Specialization;
import dev.praline.interop.GuestObject;
import dev.praline.interop.InteropException;
import dev.praline.interop.InteropLibrary;
import dev.praline.interop.UnknownIdentifierException;
import dev.praline.interop.UnsupportedMessageException;
import dev.praline.library.CachedLibrary;
import dev.praline.library.ExportLibrary;
import dev.praline.library.ExportMessage;
import dev.praline.nodes.Node;
import dev.praline.object.DynamicObject;
import dev.praline.object.DynamicObjectLibrary;
import dev.praline.object.Shape;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LibrariesTest {
    private static final InteropLibrary UNCACHED = InteropLibrary.getUncached();

    static Stream<InteropLibrary> libraries() {
        return Stream.of(UNCACHED, dispatched(0), dispatched(1), dispatched(5));
    }

    private static InteropLibrary dispatched(int limit) {
        return InteropLibrary.getFactory().createDispatched(limit);
    }

    @ExportLibrary(InteropLibrary.class)
    abstract static class Animal<T> implements GuestObject {
        @ExportMessage
        boolean isString() {
            return true;
        }

        @ExportMessage
        abstract String asString();

        @ExportMessage(name = "isExecutable")
        @ExportMessage(name = "isInstantiable")
        static boolean yes(Animal<?> animal) {
            return true;
        }

        @ExportMessage
        Object execute(Object[] arguments, @CachedLibrary("this") InteropLibrary self)
                throws UnsupportedMessageException {
            return self.asString(this) + arguments.length;
        }
    }

    static class Cat extends Animal<String> {
        @Override
        String asString() {
            return "cat";
        }
    }

    @ExportLibrary(InteropLibrary.class)
    static final class Ghost extends Cat {
        @ExportMessage
        boolean isNull() {
            return true;
        }

        @ExportMessage
        Object instantiate(Object[] arguments, @Bind Node node, @CachedLibrary("this") InteropLibrary self) {
            return node.getParent() == self;
        }
    }

    @ExportLibrary(InteropLibrary.class)
    record Box(Object content) implements GuestObject {
        @ExportMessage(limit = "1")
        boolean isNull(@CachedLibrary("this.content()") InteropLibrary contents) {
            return contents.isNull(content);
        }

        @ExportMessage
        boolean hasMembers() {
            return true;
        }

        @ExportMessage
        static class ReadMember {
            @Specialization(guards = "name == known", limit = "2")
            static Object cached(Box box, String name, @Cached("name") String known) {
                return "cached " + known;
            }

            @Specialization(replaces = "cached")
            static Object any(Box box, String name) throws UnknownIdentifierException {
                if (name.isEmpty()) {
                    throw UnknownIdentifierException.create(name);
                }
                return "any " + name;
            }
        }
    }

    @ExportLibrary(InteropLibrary.class)
    static final class Bag extends DynamicObject implements GuestObject {
        Bag() {
            super(Shape.newBuilder().build());
        }

        @ExportMessage
        boolean hasMembers() {
            return true;
        }

        @ExportMessage
        Object readMember(String name, @CachedLibrary("this") DynamicObjectLibrary objects) {
            return objects.getOrDefault(this, name, "none");
        }

        @ExportMessage
        void writeMember(String name, Object value, @CachedLibrary(limit = "2") DynamicObjectLibrary objects) {
            objects.put(this, name, value);
        }
    }

    @ParameterizedTest
    @MethodSource("libraries")
    void subclassesInheritAndOverrideExports(InteropLibrary library) throws InteropException {
        for (int round = 0; round < 2; round++) {
            assertEquals("cat2", library.execute(new Cat(), 1, 2));
            assertEquals("cat0", library.execute(new Ghost()));
            assertEquals("lion", library.asString(new Cat() {
                @Override
                String asString() {
                    return "lion";
                }
            }));
            assertTrue(library.isInstantiable(new Cat()));
            assertFalse(library.isNull(new Cat()));
            assertTrue(library.isNull(new Ghost()));
            assertThrows(UnsupportedMessageException.class, () -> library.instantiate(new Cat()));
        }
    }

    @ParameterizedTest
    @MethodSource("libraries")
    void anExportGoesOnPastItsLimit(InteropLibrary library) {
        for (int round = 0; round < 2; round++) {
            assertFalse(library.isNull(new Box(1)));
            assertTrue(library.isNull(new Box(new Ghost())));
            assertTrue(library.isNull(new Box(new Box(new Box(new Ghost())))));
        }
    }

    @ParameterizedTest
    @MethodSource("libraries")
    void exportsReachProperties(InteropLibrary library) throws InteropException {
        Bag bag = new Bag();
        library.writeMember(bag, "x", 4L);
        assertEquals(4L, library.readMember(bag, "x"));
        assertEquals("none", library.readMember(bag, "y"));
    }

    @Test
    void theLibraryOfTheReceiverIsTheOneThatSentTheMessage() throws InteropException {
        assertEquals(true, dispatched(1).instantiate(new Ghost()));
    }

    @Test
    void anExportedClassSpecializesAtEachSite() throws InteropException {
        Box box = new Box(1);
        InteropLibrary site = InteropLibrary.getFactory().create(box);
        assertFalse(site.accepts(new Cat()));
        assertEquals("cached a", site.readMember(box, "a"));
        assertEquals("cached b", site.readMember(box, "b"));
        assertEquals("any c", site.readMember(box, "c"));
        assertThrows(UnknownIdentifierException.class, () -> site.readMember(box, ""));
        assertEquals("cached c", dispatched(1).readMember(box, "c"));
        assertEquals("any a", UNCACHED.readMember(box, "a"));
    }

    @GenerateUncached
    abstract static class Describe extends Node {
        abstract String execute(Object value);

        @Specialization(guards = "values.isNumber(value)", limit = "2")
        static String number(
                Object value,
                @CachedLibrary("value") InteropLibrary values,
                @Cached(value = "value.getClass()", allowUncached = true) Class<?> first) {
            return values.accepts(value) ? first.getSimpleName() : "rejected";
        }

        @Specialization(
                guards = {"!isLong(value)", "values.isString(value)"},
                limit = "1")
        static String text(Object value, @CachedLibrary("value") InteropLibrary values) {
            return values.isAdoptable() ? "cached text" : "uncached text";
        }

        @Fallback
        static String other(Object value, @CachedLibrary(limit = "1") InteropLibrary values) {
            return values.isNull(value) ? "null" : "other";
        }

        static boolean isLong(Object value) {
            return value instanceof Long;
        }
    }

    @Test
    void aSpecializationHasAnInstanceForEachClass() {
        Describe node = LibrariesTestFactory.DescribeNodeGen.create();
        for (int round = 0; round < 2; round++) {
            assertEquals("other", node.execute(true));
            assertEquals("Long", node.execute(1L));
            assertEquals("Double", node.execute(1.5));
            assertEquals("null", node.execute(new Box(new Ghost())));
        }
    }

    @Test
    void pastItsLimitASpecializationUsesUncachedLibraries() {
        Describe node = LibrariesTestFactory.DescribeNodeGen.create();
        assertEquals("other", node.execute(true));
        assertEquals("cached text", node.execute(new Cat()));
        assertEquals("uncached text", node.execute(new Ghost()));
        assertEquals("uncached text", node.execute(new Cat()));
        assertEquals("other", node.execute(true));
        assertEquals(
                "Integer", LibrariesTestFactory.DescribeNodeGen.getUncached().execute(1));
    }

    @Test
    void aClassWhoseExportsWereNotGeneratedSaysSo() {
        // No processor sees a local class.
        @ExportLibrary(InteropLibrary.class)
        class Unseen implements GuestObject {}

        String message = assertThrows(IllegalStateException.class, () -> UNCACHED.isNull(new Unseen()))
                .getMessage();
        assertTrue(message.contains("Compile it with praline-dsl-processor"), message);
    }
}
