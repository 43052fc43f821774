package dev.praline.processor;

import static dev.praline.processor.Snippets.assertRejected;

import org.junit.jupiter.api.Test;

class TypeSystemErrorsTest {
    @Test
    void referenceToAnotherClass() {
        assertRejected("""
                @NodeChild("left")
                @TypeSystemReference(String.class) // here
                abstract static class TestNode extends Expr {
                    @Specialization int run(int value) { return value; }
                }
                """, "String is not a type system. Annotate it with @TypeSystem.");
    }

    @Test
    void castOutsideATypeSystem() {
        assertRejected("""
                @ImplicitCast static long widen(int value) { return value; } // here
                """, "This method is in no type system. Annotate its class with @TypeSystem.");
    }

    @Test
    void instanceCast() {
        assertRejected(
                """
                @TypeSystem
                static class Types {
                    @ImplicitCast long widen(int value) { return value; } // here
                }
                """,
                "An @ImplicitCast must be a non-private static method that takes one value, returns another and "
                        + "throws no checked exception.");
    }

    @Test
    void castToTheSameType() {
        assertRejected("""
                @TypeSystem
                static class Types {
                    @ImplicitCast static int same(int value) { return value; } // here
                }
                """, "This cast returns the type that it takes. Change one of them, or remove it.");
    }

    @Test
    void repeatedCast() {
        assertRejected("""
                @TypeSystem
                static class Types {
                    @ImplicitCast static long a(int value) { return value; }
                    @ImplicitCast static long b(int value) { return value; } // here
                }
                """, "There is already a cast from int to long. Remove one of them.");
    }

    @Test
    void checkOfWrongSignature() {
        assertRejected(
                """
                @TypeSystem
                static class Types {
                    @TypeCheck(String.class) static int isText(Object value) { return 0; } // here
                }
                """,
                "Declare this method as 'static boolean isText(Object value)', not private and with no checked "
                        + "exception.");
    }

    @Test
    void repeatedCheck() {
        assertRejected("""
                @TypeSystem
                static class Types {
                    @TypeCheck(String.class) static boolean a(Object value) { return true; }
                    @TypeCheck(String.class) static boolean b(Object value) { return true; } // here
                }
                """, "Another method already does this for String. Remove one of them.");
    }
}
