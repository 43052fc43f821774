package dev.praline.processor;

import static dev.praline.processor.Snippets.assertRejected;

import org.junit.jupiter.api.Test;

class SpecializationErrorsTest {
    @Test
    void unreachable() {
        assertRejected(
                Snippets.unary("""
                @Specialization void any(Number value) {}
                @Specialization void small(int value) {} // here
                """),
                "'small' is unreachable: 'any' comes first and accepts all that it does. Move it up, or narrow "
                        + "'any' with a guard.");
    }

    @Test
    void unreachableBehindTheSameGuard() {
        assertRejected(
                Snippets.unary("""
                @Specialization(guards = "value > 0") void a(int value) {}
                @Specialization(guards = {"value > 0", "value < 9"}) void b(int value) {} // here
                """),
                "'b' is unreachable: 'a' comes first and accepts all that it does. Move it up, or narrow 'a' "
                        + "with a guard.");
    }

    @Test
    void unreachableFallback() {
        assertRejected(
                Snippets.unary("""
                @Specialization void any(Object value) {}
                @Fallback void other(Object value) {} // here
                """),
                "'other' is unreachable: 'any' comes first and accepts all that it does. Remove it, or narrow "
                        + "'any' with a guard.");
    }

    @Test
    void replacesUnknown() {
        assertRejected(Snippets.unary("""
                @Specialization void small(int value) {}
                @Specialization(replaces = "smal") // here
                void any(Object value) {}
                """), "There is no specialization 'smal' to replace. Did you mean 'small'?");
    }

    @Test
    void replacesInACircle() {
        assertRejected(
                Snippets.unary("""
                @Specialization(replaces = "b") // here
                void a(int value) {}
                @Specialization(replaces = "a")
                void b(long value) {}
                """), "'a' replaces itself. Let only the more general specialization name the other.");
    }

    @Test
    void insertBeforeUnknown() {
        assertRejected(
                Snippets.unary("""
                @Specialization void small(int value) {}
                @Specialization(insertBefore = "enormous") // here
                void text(String value) {}
                """),
                "There is no specialization 'enormous' to insert this one before. Name one of [small].");
    }

    @Test
    void tooManyOperands() {
        assertRejected(
                Snippets.unary("""
                @Specialization void run(int a, int b) {} // here
                """),
                "This signature fits no execute method: it takes 2 operands, but the node's children and execute"
                        + " methods supply (Object). Take one parameter for each, and mark any others @Cached or @Bind.");
    }

    @Test
    void impossibleOperand() {
        assertRejected(
                """
                abstract static class TestNode extends Node {
                    abstract void execute(int value);
                    @Specialization void run(long value) {} // here
                }
                """,
                "This signature fits no execute method: it takes (long), but the operands are (int). Change the "
                        + "types, or add an @ImplicitCast.");
    }

    @Test
    void impossibleResult() {
        assertRejected(
                """
                abstract static class TestNode extends Node {
                    abstract int execute();
                    @Specialization String run() { return ""; } // here
                }
                """,
                "This signature fits no execute method: it returns String, but they return (int). Change one of "
                        + "the return types.");
    }

    @Test
    void frameThatNobodyPasses() {
        assertRejected(
                Snippets.unary("""
                @Specialization void run(VirtualFrame frame, int value) {} // here
                """),
                "No execute method supplies a VirtualFrame. Make it their first parameter, or remove it here.");
    }

    @Test
    void privateSpecialization() {
        assertRejected(
                Snippets.unary("""
                @Specialization private void run(int value) {} // here
                """),
                "The generated node must call this method. Give it a body, and make it package-private, "
                        + "protected or public.");
    }

    @Test
    void privateOperandType() {
        assertRejected(
                Snippets.unary("""
                private static class Secret {}
                @Specialization void run(Secret value) {} // here
                """),
                "The generated node cannot reach the type Outer.TestNode.Secret. Make it package-private or "
                        + "public.");
    }

    @Test
    void undeclaredException() {
        assertRejected(
                Snippets.unary("""
                @Specialization void run(int value) throws Exception {} // here
                """),
                "Exception can be thrown here, but 'execute' does not declare it. Declare it there, catch it, or"
                        + " add it to 'rewriteOn'.");
    }

    @Test
    void uncaughtUnexpectedResult() {
        assertRejected(Snippets.unary("""
                @Specialization void run(int value) throws UnexpectedResultException {} // here
                """), "Nothing here catches UnexpectedResultException. Add it to 'rewriteOn'.");
    }

    @Test
    void rewriteOnNeverThrown() {
        assertRejected(
                Snippets.unary("""
                @Specialization(rewriteOn = java.io.IOException.class) // here
                void run(int value) {}
                """),
                "This method never throws IOException. Add it to the throws clause, or remove it from "
                        + "'rewriteOn'.");
    }

    @Test
    void twoFallbacks() {
        assertRejected(
                Snippets.unary("""
                @Fallback void a(Object value) {}
                @Fallback void b(Object value) {} // here
                """),
                "The node already has the fallback 'a'. Remove one of them, or make this one override it.");
    }

    @Test
    void specializationAndFallback() {
        assertRejected(
                Snippets.unary("""
                @Specialization @Fallback void run(Object value) {} // here
                """),
                "A method cannot be both a @Specialization and the @Fallback. Remove one of them.");
    }

    @Test
    void idempotentAndNot() {
        assertRejected("""
                @Idempotent @NonIdempotent boolean test() { return true; } // here
                """, "A method cannot be both @Idempotent and @NonIdempotent. Remove one of them.");
    }
}
