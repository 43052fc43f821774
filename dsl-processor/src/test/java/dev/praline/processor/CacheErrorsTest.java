package dev.praline.processor;

import static dev.praline.processor.Snippets.assertRejected;

import org.junit.jupiter.api.Test;

class CacheErrorsTest {
    @Test
    void wrongType() {
        assertRejected(Snippets.unary("""
                @Specialization
                int run(int value,
                        @Cached("value") String text) { // here
                    return value;
                }
                """), "The cached value \"value\" is of type int. Make it String.");
    }

    @Test
    void noCreateMethod() {
        assertRejected(
                Snippets.unary("""
                @Specialization
                int run(int value,
                        @Cached StringBuilder text) { // here
                    return value;
                }
                """),
                "Unknown method 'create' in \"create()\". Declare it as a static method of StringBuilder, or call "
                        + "another.");
    }

    @Test
    void laterParameter() {
        assertRejected(
                Snippets.unary("""
                @Specialization
                int run(int value,
                        @Cached("second") int first, @Cached("1") int second) { // here
                    return value;
                }
                """),
                "Unknown name 'second' in \"second\". Declare it in the node or as an earlier parameter, or add "
                        + "its class to @ImportStatic.");
    }

    @Test
    void cachedAndBound() {
        assertRejected(
                Snippets.unary("""
                @Specialization
                int run(int value,
                        @Cached("1") @Bind("1") int one) { // here
                    return value;
                }
                """),
                "A parameter is computed once (@Cached) or on every call (@Bind). Remove one of them.");
    }

    @Test
    void boundWithoutExpression() {
        assertRejected(
                Snippets.unary("""
                @Specialization
                int run(int value,
                        @Bind String text) { // here
                    return value;
                }
                """),
                "Only a node is bound by default. Write an expression, or give String a @Bind.DefaultExpression.");
    }

    @Test
    void tooManyDimensions() {
        assertRejected(Snippets.unary("""
                @Specialization
                int run(int value,
                        @Cached(value = "null", dimensions = 2) int[] table) { // here
                    return value;
                }
                """), "int[] has 1 array dimensions, not 2. Lower 'dimensions'.");
    }

    @Test
    void weakPrimitive() {
        assertRejected(Snippets.unary("""
                @Specialization
                int run(int value,
                        @Cached(value = "1", weak = true) int one) { // here
                    return value;
                }
                """), "A primitive cannot be held weakly. Remove 'weak'.");
    }

    @Test
    void sharedAndExclusive() {
        assertRejected(Snippets.unary("""
                @Specialization
                int run(int value,
                        @Shared @Exclusive @Cached("1") int one) { // here
                    return value;
                }
                """), "A shared value cannot be weak or @Exclusive. Remove @Shared.");
    }

    @Test
    void sharedButNotCached() {
        assertRejected(Snippets.unary("""
                @Specialization
                int run(int value,
                        @Shared @Bind("1") int one) { // here
                    return value;
                }
                """), "Only a cached value can be shared. Add @Cached.");
    }

    @Test
    void sharedTwice() {
        assertRejected(Snippets.unary("""
                @Specialization
                int run(int value,
                        @Shared("a") @Cached("1") int one, @Shared("a") @Cached("1") int two) { // here
                    return value;
                }
                """), "This method already takes the shared value 'a'. Remove one.");
    }

    @Test
    void sharedDifferently() {
        assertRejected(
                Snippets.unary("""
                @Specialization void a(int value, @Shared @Cached("1") int n) {}
                @Specialization void b(long value, @Shared @Cached("2") int n) {} // here
                """),
                "The shared value 'n' was first declared as int with \"1\". Declare it the same way here, or use "
                        + "another group.");
    }

    @Test
    void cachedOutsideSpecialization() {
        assertRejected("""
                void helper(@Cached("1") int one) {} // here
                """, "@Cached has no effect here. Annotate the method with @Specialization, or remove it.");
    }

    @Test
    void noUncachedValue() {
        assertRejected(
                """
                @GenerateUncached
                abstract static class TestNode extends Expr.Unary {
                    @Specialization
                    void run(int value, @Cached("new()") StringBuilder text) {} // here
                }
                """,
                "The uncached node needs a value for this parameter, and StringBuilder has no getUncached(). Add"
                        + " that method, or set 'uncached' or 'allowUncached'.");
    }

    @Test
    void uncachedWithField() {
        assertRejected(
                """
                @GenerateUncached
                abstract static class TestNode extends Expr.Unary { // here
                    int count;
                    @Specialization int run(int value) { return value; }
                }
                """,
                "All callers share the uncached node, so it cannot have the field 'count'. Pass the value as an "
                        + "operand, or remove @GenerateUncached.");
    }

    @Test
    void uncachedWithoutConstructor() {
        assertRejected("""
                @GenerateUncached
                abstract static class TestNode extends Expr.Unary { // here
                    TestNode(int size) {}
                    @Specialization int run(int value) { return value; }
                }
                """, "The uncached node needs a constructor with no parameters. Add one.");
    }
}
