package dev.praline.nodes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.frame.VirtualFrame;
import org.junit.jupiter.api.Test;

class NodeTest {
    static class Leaf extends Node {}

    static final class Pair extends Node {
        @Child
        Leaf first = new Leaf();

        @Children
        final Node[] rest = {new Leaf(), null, new Leaf()};

        Node notAChild = new Leaf();
    }

    static final class Wrapper extends RootNode {
        @Child
        Node body;

        Wrapper(Node body) {
            super(null);
            this.body = body;
        }

        @Override
        public Object execute(VirtualFrame frame) {
            return body instanceof LoopNode loop ? loop.execute(frame) : body;
        }
    }

    @Test
    void aCallTargetAdoptsTheChildrenAlone() {
        Pair pair = new Pair();
        Wrapper root = new Wrapper(pair);
        assertSame(root.getCallTarget(), root.getCallTarget());
        assertSame(pair, pair.rest[2].getParent());
        assertSame(root, pair.first.getRootNode());
        assertNull(pair.notAChild.getParent());
        assertEquals(5, NodeUtil.countNodes(root));
    }

    @Test
    void adoptsATreeDeeperThanTheStack() {
        Node node = new Leaf();
        for (int i = 0; i < 100_000; i++) {
            node = new Wrapper(node);
        }
        node.adoptChildren();
        assertEquals(100_001, NodeUtil.countNodes(node));
    }

    @Test
    void aSecondReplacementOfOneNodeLeavesTheFirstInPlace() {
        Pair pair = new Pair();
        pair.adoptChildren();
        Node old = pair.rest[2];
        Leaf winner = old.replace(new Leaf());
        Leaf loser = old.replace(new Leaf());
        assertSame(winner, pair.rest[2]);
        assertSame(pair, loser.getParent());
    }

    @Test
    void aReplacementMustHaveAParentAndFitItsField() {
        Pair pair = new Pair();
        assertThrows(IllegalStateException.class, () -> pair.first.replace(new Leaf()));
        pair.adoptChildren();
        String message = assertThrows(IllegalArgumentException.class, () -> pair.first.replace(new Pair()))
                .getMessage();
        assertTrue(message.contains("Pair.first"), message);
    }

    @Test
    void aFinalChildFieldIsRefused() {
        Node node = new Node() {
            @Child
            final Node fixed = new Leaf();
        };
        assertTrue(assertThrows(IllegalStateException.class, node::adoptChildren)
                .getMessage()
                .contains("Remove 'final'"));
    }

    @Test
    void aDeepCopySharesNoChildren() {
        Pair pair = new Pair();
        pair.adoptChildren();
        Pair copy = NodeUtil.cloneNode(pair);
        assertNotSame(pair.rest, copy.rest);
        assertNotSame(pair.first, copy.first);
        assertSame(copy, copy.rest[0].getParent());
        assertSame(pair, pair.rest[0].getParent());
        assertSame(pair.notAChild, copy.notAChild);
    }

    @Test
    void aLoopEndsWithTheStatusOfItsLastIteration() {
        class Count extends Node implements RepeatingNode {
            int iterations;

            @Override
            public boolean executeRepeating(VirtualFrame frame) {
                return ++iterations < 5000;
            }
        }
        Count count = new Count();
        assertSame(
                RepeatingNode.BREAK_LOOP_STATUS,
                new Wrapper(LoopNode.create(count)).getCallTarget().call());
        assertEquals(5000, count.iterations);
    }
}
