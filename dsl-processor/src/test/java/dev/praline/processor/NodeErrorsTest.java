package dev.praline.processor;

import static dev.praline.processor.Snippets.assertRejected;

import org.junit.jupiter.api.Test;

class NodeErrorsTest {
    @Test
    void finalChild() {
        assertRejected("""
                static class Holder extends Node {
                    @Child final Expr child = null; // here
                }
                """, "A @Child field is rewritten when the child is replaced. Remove 'final'.");
    }

    @Test
    void staticChild() {
        assertRejected("""
                static class Holder extends Node {
                    @Child static Expr child; // here
                }
                """, "A child belongs to one node. Remove 'static'.");
    }

    @Test
    void childThatIsAnArray() {
        assertRejected("""
                static class Holder extends Node {
                    @Child Expr[] children; // here
                }
                """, "@Child marks one node. Use @Children.");
    }

    @Test
    void childrenThatAreOneNode() {
        assertRejected("""
                static class Holder extends Node {
                    @Children Expr child; // here
                }
                """, "@Children marks an array. Use @Child for one node.");
    }

    @Test
    void childThatIsNoNode() {
        assertRejected("""
                static class Holder extends Node {
                    @Child String child; // here
                }
                """, "String cannot hold a child. Give this field a node type.");
    }

    @Test
    void childOutsideANode() {
        assertRejected("""
                @Node.Child Expr child; // here
                """, "Only a node has children. Make this class extend Node.");
    }

    @Test
    void notANode() {
        assertRejected("""
                abstract static class TestNode { // here
                    @Specialization int run(int value) { return value; }
                }
                """, "A class with specializations must be a node. Make it extend Node.");
    }

    @Test
    void finalClass() {
        assertRejected("""
                static final class TestNode extends Node { // here
                    @Specialization int run(int value) { return value; }
                }
                """, "The generated node must extend this class. Make it abstract, not final or sealed.");
    }

    @Test
    void privateClass() {
        assertRejected(
                """
                private abstract static class TestNode extends Node { // here
                    @Specialization int run(int value) { return value; }
                }
                """, "The generated node cannot reach this class. Remove 'private' from it and those around it.");
    }

    @Test
    void innerClass() {
        assertRejected("""
                abstract class TestNode extends Node { // here
                    @Specialization int run(int value) { return value; }
                }
                """, "The generated node cannot extend an inner class. Make it static.");
    }

    @Test
    void privateConstructor() {
        assertRejected("""
                abstract static class TestNode extends Node { // here
                    private TestNode() {}
                    @Specialization int run(int value) { return value; }
                }
                """, "The generated node cannot call a private constructor. Remove 'private' from one.");
    }

    @Test
    void noExecuteMethod() {
        assertRejected(
                """
                abstract static class TestNode extends Node { // here
                    @Specialization int run(int value) { return value; }
                }
                """,
                "This node has no execute method to implement. Declare an abstract method whose name starts with"
                        + " 'execute'.");
    }

    @Test
    void executeMethodThatLacksAnOperand() {
        assertRejected(
                Snippets.unary("""
                abstract Object executeNothing(); // here
                @Specialization void run(int value) {}
                """),
                "The generated node cannot implement 'executeNothing'. It must be visible to TestNode, and take "
                        + "each of the 1 operands that no child supplies.");
    }

    @Test
    void misspelledGetter() {
        assertRejected(
                """
                @NodeChild("left")
                abstract static class TestNode extends Expr {
                    abstract Expr getLetf(); // here
                    @Specialization int run(int value) { return value; }
                }
                """, "The generated node cannot implement the abstract method 'getLetf'. Did you mean 'getLeft'?");
    }

    @Test
    void getterOfWrongType() {
        assertRejected("""
                @NodeChild("left")
                abstract static class TestNode extends Expr {
                    abstract String getLeft(); // here
                    @Specialization int run(int value) { return value; }
                }
                """, "'left' is of type Expr. Make this method return that, and visible to the generated node.");
    }

    @Test
    void childOfWrongType() {
        assertRejected("""
                @NodeChild(value = "left", type = String.class) // here
                abstract static class TestNode extends Expr {
                    @Specialization int run(int value) { return value; }
                }
                """, "The child 'left' is of type String. Give it a node class that is not private.");
    }

    @Test
    void childThatCannotRun() {
        assertRejected(
                """
                @NodeChild(value = "left", type = Expr.Unary.class) // here
                abstract static class TestNode extends Expr {
                    @Specialization int run(int value) { return value; }
                }
                """,
                "The child 'left' cannot be run: Expr.Unary has no execute method that takes () and always "
                        + "returns a value. Add one, or set the child's type.");
    }

    @Test
    void executeWithUnknown() {
        assertRejected("""
                @NodeChild(value = "left", executeWith = "right") // here
                abstract static class TestNode extends Expr {
                    @Specialization int run(int value) { return value; }
                }
                """, "No child 'right' runs before 'left'. Declare it first.");
    }

    @Test
    void childNamedAsAKeyword() {
        assertRejected("""
                @NodeChild("else") // here
                abstract static class TestNode extends Expr {
                    @Specialization int run(int value) { return value; }
                }
                """, "'else' cannot name a field. Use a Java identifier.");
    }

    @Test
    void fieldNamedAsAChild() {
        assertRejected("""
                @NodeChild("left")
                @NodeField(name = "left", type = int.class) // here
                abstract static class TestNode extends Expr {
                    @Specialization int run(int value) { return value; }
                }
                """, "The node already has a child or field named 'left'. Rename one of them.");
    }

    @Test
    void twoArrayChildren() {
        assertRejected("""
                @NodeChildren({@NodeChild(value = "a", type = Expr[].class),
                @NodeChild(value = "b", type = Expr[].class)}) // here
                abstract static class TestNode extends Expr {
                    @Specialization int run(int value) { return value; }
                }
                """, "'b' is a second array child. Merge the arrays.");
    }

    @Test
    void executedButNoChild() {
        assertRejected("""
                @ImportStatic(Math.class)
                abstract static class TestNode extends Expr {
                    @Executed Expr left; // here
                    @Specialization int run(int value) { return value; }
                }
                """, "An @Executed field must be a @Child or @Children field that is not private.");
    }

    @Test
    void castOfUnknownChild() {
        assertRejected("""
                @NodeChild("left")
                abstract static class TestNode extends Expr {
                    @CreateCast("lfet") // here
                    Expr wrap(Expr child) { return child; }
                    @Specialization int run(int value) { return value; }
                }
                """, "There is no @NodeChild 'lfet'. Did you mean 'left'?");
    }

    @Test
    void clashWithCreate() {
        assertRejected(
                Snippets.unary("""
                static String create() { return ""; } // here
                @Specialization void run(int value) {}
                """),
                "This method clashes with the generated 'create'. Rename it, or make it static, not final, and "
                        + "return the node.");
    }
}
