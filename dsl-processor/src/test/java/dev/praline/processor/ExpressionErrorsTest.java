package dev.praline.processor;

import static dev.praline.processor.Snippets.assertRejected;

import org.junit.jupiter.api.Test;

class ExpressionErrorsTest {
    @Test
    void misspelledName() {
        assertRejected(Snippets.unary("""
                @Specialization(guards = "valeu > 0") // here
                int run(int value) { return value; }
                """), "Unknown name 'valeu' in \"valeu > 0\". Did you mean 'value'?");
    }

    @Test
    void unknownName() {
        assertRejected(
                Snippets.unary("""
                @Specialization(guards = "threshold > 0") // here
                int run(int value) { return value; }
                """),
                "Unknown name 'threshold' in \"threshold > 0\". Declare it in the node or as an earlier parameter,"
                        + " or add its class to @ImportStatic.");
    }

    @Test
    void misspelledMethod() {
        assertRejected(Snippets.unary("""
                static boolean isSmall(int value) { return true; }
                @Specialization(guards = "isSmal(value)") // here
                int run(int value) { return value; }
                """), "Unknown method 'isSmal' in \"isSmal(value)\". Did you mean 'isSmall'?");
    }

    @Test
    void unknownMember() {
        assertRejected(
                Snippets.unary("""
                @Specialization(guards = "Math.frobnicate(value)") // here
                int run(int value) { return value; }
                """),
                "Unknown method 'frobnicate' in \"Math.frobnicate(value)\". Math has no such member.");
    }

    @Test
    void errorIsOnTheLineOfItsGuard() {
        assertRejected(Snippets.unary("""
                @Specialization(guards = {
                    "value > 0",
                    "value", // here
                })
                int run(int value) { return value; }
                """), "The guard \"value\" is of type int. Make it boolean.");
    }

    @Test
    void privateMethod() {
        assertRejected(
                Snippets.unary("""
                private boolean hidden() { return true; }
                @Specialization(guards = "hidden()") // here
                int run(int value) { return value; }
                """),
                "The generated subclass cannot reach 'hidden' in \"hidden()\". Make it, and its class, "
                        + "package-private or public.");
    }

    @Test
    void wrongArguments() {
        assertRejected(
                Snippets.unary("""
                static boolean test(String text) { return true; }
                @Specialization(guards = "test(value)") // here
                int run(int value) { return value; }
                """),
                "'test' does not take (int) in \"test(value)\". Pass the arguments of test(String).");
    }

    @Test
    void ambiguousCall() {
        assertRejected(
                Snippets.unary("""
                static boolean test(String text) { return true; }
                static boolean test(Long number) { return true; }
                @Specialization(guards = "test(null)") // here
                int run(int value) { return value; }
                """),
                "The call of 'test' in \"test(null)\" could mean test(String) or test(Long). Rename one of them.");
    }

    @Test
    void wrongOperand() {
        assertRejected(Snippets.unary("""
                @Specialization(guards = "!value") // here
                int run(int value) { return value; }
                """), "'!' cannot be applied to (int) in \"!value\". Give it booleans.");
    }

    @Test
    void primitiveComparedWithNull() {
        assertRejected(
                Snippets.unary("""
                @Specialization(guards = "value == null") // here
                int run(int value) { return value; }
                """),
                "'==' cannot be applied to (int, null) in \"value == null\". Give it two numbers, two booleans or "
                        + "two references of related types.");
    }

    @Test
    void classAsValue() {
        assertRejected(
                Snippets.unary("""
                @Specialization(guards = "String") // here
                int run(int value) { return value; }
                """),
                "'String' is a class in \"String\", where a value is needed. Name one of its static members.");
    }

    @Test
    void arithmetic() {
        assertRejected(
                Snippets.unary("""
                @Specialization(guards = "value + 1 > 0") // here
                int run(int value) { return value; }
                """),
                "Expected a comparison, '&&', '||' or the end but found '+' in \"value + 1 > 0\". Put anything "
                        + "beyond names, calls, integers and comparisons in a method.");
    }

    @Test
    void unclosedParenthesis() {
        assertRejected(
                Snippets.unary("""
                @Specialization(guards = "(value > 0") // here
                int run(int value) { return value; }
                """),
                "Expected ')' but found the end in \"(value > 0\". Put anything beyond names, calls, integers and "
                        + "comparisons in a method.");
    }

    @Test
    void literalOutOfRange() {
        assertRejected(
                Snippets.unary("""
                @Specialization(guards = "value < 2147483648") // here
                int run(int value) { return value; }
                """),
                "'2147483648' is not an int. End a long with L, and put any other number in a constant.");
    }

    @Test
    void wrongAssumptionType() {
        assertRejected(
                Snippets.unary("""
                @Specialization(assumptions = "value") // here
                int run(int value) { return value; }
                """), "The assumption \"value\" is of type int. Make it Assumption or Assumption[].");
    }

    @Test
    void wrongLimitType() {
        assertRejected(Snippets.unary("""
                @Specialization(limit = "true") // here
                int run(int value) { return value; }
                """), "The limit \"true\" is of type boolean. Make it int.");
    }

    @Test
    void hugeExpression() {
        assertRejected(
                Snippets.unary(
                        "@Specialization(guards = \"" + "(".repeat(5000) + "\") // here\nvoid run(int value) {}"),
                "This expression has more than 1000 tokens. Move it into a method.");
    }
}
