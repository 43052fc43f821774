package dev.praline.it.dsl;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.praline.dsl.Bind;
import dev.praline.dsl.Cached;
import dev.praline.dsl.CreateCast;
import dev.praline.dsl.Executed;
import dev.praline.dsl.Fallback;
import dev.praline.dsl.GenerateCached;
import dev.praline.dsl.GenerateInline;
import dev.praline.dsl.GenerateNodeFactory;
import dev.praline.dsl.GenerateUncached;
import dev.praline.dsl.Idempotent;
import dev.praline.dsl.NodeChild;
import dev.praline.dsl.NodeFactory;
import dev.praline.dsl.NodeField;
import dev.praline.dsl.Specialization;
import dev.praline.dsl.UnsupportedSpecializationException;
import dev.praline.it.dsl.DeclarationsTestFactory.BoxNodeGen;
import dev.praline.it.dsl.DeclarationsTestFactory.CallerNodeGen;
import dev.praline.it.dsl.DeclarationsTestFactory.CountingNodeGen;
import dev.praline.it.dsl.DeclarationsTestFactory.MaxNodeFactory;
import dev.praline.it.dsl.DeclarationsTestFactory.OwnChildrenNodeGen;
import dev.praline.it.dsl.DeclarationsTestFactory.SignNodeGen;
import dev.praline.it.dsl.DeclarationsTestFactory.WrappingNodeGen;
import dev.praline.nodes.Node;
import dev.praline.profiles.InlinedConditionProfile;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DeclarationsTest {
    abstract static class BoxNode<T extends CharSequence> extends Node {
        abstract T execute(T value);

        @Specialization(guards = "value.length() == first.length()", limit = "1")
        T sameLength(T value, @Cached("value") T first) {
            return first;
        }

        @Specialization
        T other(T value) {
            return value;
        }
    }

    @Test
    void aNodeClassMayBeGeneric() {
        BoxNode<String> node = BoxNodeGen.create();
        assertEquals("ab ab xyz", node.execute("ab") + " " + node.execute("cd") + " " + node.execute("xyz"));
    }

    abstract static class SignNode extends Node {
        abstract String execute(Object value);

        @Specialization(guards = "value < -1 && value != -2147483648")
        String negative(int value) {
            return "negative";
        }

        @Specialization(rewriteOn = NullPointerException.class)
        String any(Object value) {
            return value.toString();
        }

        @Fallback
        String other(Object value) {
            return "fallback";
        }
    }

    @Test
    void aFallbackFollowsAnUnguardedSpecializationThatRewrites() {
        SignNode node = SignNodeGen.create();
        assertEquals(
                List.of("negative", "-1", "fallback", "fallback", "negative"),
                Stream.of(-2, -1, null, 1, -3).map(node::execute).toList());
    }

    @GenerateUncached
    @GenerateInline
    @GenerateCached(false)
    abstract static class HalveNode extends Node {
        abstract String execute(Node node, Object value);

        @Specialization(guards = "value == known")
        static String cached(int value, @Cached("value") int known) {
            return "cached";
        }

        @Specialization(replaces = "cached")
        static String any(Node node, int value, @Cached InlinedConditionProfile even) {
            return even.profile(node, value % 2 == 0) ? "even" : "odd";
        }
    }

    @GenerateUncached
    @NodeChild(value = "operand", type = Expr.class)
    abstract static class CallerNode extends Expr {
        abstract Object executeWith(Object operand);

        @Specialization
        static String call(Object operand, @Bind Node node, @Cached HalveNode halve) {
            return halve.execute(node, operand);
        }
    }

    @Test
    void anUncachedNodeUsesUncachedParts() {
        assertEquals("cached", CallerNodeGen.create(new Input(4)).execute(null));
        CallerNode uncached = CallerNodeGen.getUncached();
        assertEquals("even odd", uncached.executeWith(4) + " " + uncached.executeWith(5));
        assertFalse(uncached.isAdoptable());
        assertThrows(UnsupportedSpecializationException.class, () -> uncached.executeWith("x"));
        assertThrows(UnsupportedOperationException.class, () -> uncached.execute(null));
    }

    @GenerateNodeFactory
    @NodeChild(value = "arguments", type = Expr[].class)
    @NodeField(name = "label", type = String.class)
    abstract static class Builtin extends Expr {
        abstract Expr[] getArguments();

        abstract String getLabel();

        abstract void setLabel(String label);
    }

    abstract static class MaxNode extends Builtin {
        @Specialization
        String max(int a, int b) {
            return getLabel() + Math.max(a, b);
        }
    }

    abstract static class NowNode extends Builtin {
        @Specialization
        String now() {
            return getLabel();
        }
    }

    @Test
    void factoriesDescribeAndCreateTheirNodes() {
        List<NodeFactory<? extends Builtin>> factories = DeclarationsTestFactory.getFactories();
        assertEquals(
                List.of(List.of(Expr.class, Expr.class), List.of()),
                factories.stream().map(NodeFactory::getExecutionSignature).toList());
        Expr[] arguments = {new Input(3), new Input(8)};
        Builtin max = factories.get(0).createNode(arguments, "max ");
        assertEquals("max 8", max.execute(null));
        max.setLabel("");
        assertEquals("8", max.execute(null));
        assertArrayEquals(arguments, max.getArguments());
        assertEquals(
                List.of(List.of(Expr[].class, String.class)), factories.get(0).getNodeSignatures());
        assertThrows(IllegalArgumentException.class, () -> factories.get(0).createNode(arguments, 1));
    }

    @Test
    void anUnsupportedOperandNamesItsChild() {
        Expr[] arguments = {new Input(3), new Input("x")};
        UnsupportedSpecializationException e = assertThrows(
                UnsupportedSpecializationException.class,
                () -> MaxNodeFactory.create(arguments, "").execute(null));
        assertArrayEquals(arguments, e.getSuppliedNodes());
        assertEquals("No specialization of MaxNodeGen accepts (Integer 3, String x)", e.getMessage());
    }

    @NodeChild(value = "first", type = Expr.class)
    @NodeChild(value = "echo", type = CachesTest.EchoNode.class, executeWith = "first", implicit = true)
    abstract static class WrappingNode extends Expr {
        @CreateCast("first")
        Expr wrap(Expr first) {
            return new Input("wrapped " + first.execute(null));
        }

        @Specialization
        String both(String first, String echo) {
            return first + ", " + echo;
        }
    }

    abstract static class OwnChildrenNode extends Expr {
        @Child
        @Executed
        Expr head = new Input(1);

        @Children
        @Executed
        final Expr[] rest = {new Input(2), new Input(3)};

        @Specialization
        int digits(int a, int b, int c) {
            return a * 100 + b * 10 + c;
        }
    }

    @Test
    void childrenMayBeWrappedImplicitOrDeclaredByHand() {
        assertEquals(
                "wrapped 1, wrapped 1", WrappingNodeGen.create(new Input(1)).execute(null));
        assertEquals(123, OwnChildrenNodeGen.create().execute(null));
    }

    @NodeField(name = "factor", type = int.class)
    abstract static class ScaleNode extends Node {
        abstract int execute(int value);

        @Specialization
        int scale(int factor, int value) {
            return factor * value + value;
        }
    }

    @Test
    void aSpecializationMayTakeAFieldBeforeItsOperands() {
        assertEquals(15, DeclarationsTestFactory.ScaleNodeGen.create(2).execute(5));
    }

    abstract static class CountingNode extends Node {
        int settled;
        int asked;
        int bound;

        abstract void execute();

        @Idempotent
        boolean settle() {
            return ++settled > 0;
        }

        boolean ask(int count) {
            return ++asked > 0;
        }

        int bind() {
            return ++bound;
        }

        @Specialization(guards = {"settle()", "ask(count)"})
        void run(@Bind("bind()") int count) {}
    }

    @Test
    void guardsAndBoundValuesRunOnceACallUnlessIdempotent() {
        CountingNode node = CountingNodeGen.create();
        for (int i = 0; i < 3; i++) {
            node.execute();
        }
        assertEquals(List.of(1, 3, 3), List.of(node.settled, node.asked, node.bound));
    }
}
