package dev.praline.it;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.CallTarget;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.DirectCallNode;
import dev.praline.nodes.NodeUtil;
import dev.praline.nodes.RootNode;
import dev.praline.nodes.standard.MethodLookupNode;
import dev.praline.sl.SimpleLanguage;
import dev.praline.tck.Tier;
import dev.praline.tck.assertions.CompiledFunction;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Copies of a function for its call sites, and the sizes of objects that follow from those. */
class CloningTest {
    private static final int FUNCTIONS = 9;

    private static String repeated(String template) {
        return IntStream.rangeClosed(1, FUNCTIONS)
                .mapToObj(i -> template.replace("#", Integer.toString(i)))
                .collect(Collectors.joining("\n"));
    }

    @ParameterizedTest
    @MethodSource("dev.praline.tck.Tier#backends")
    void aRecursiveHelperBehindAnotherIsSplitForEachFunctionThatItGets(Tier tier) {
        String source = repeated("function add#(x) { return x + #; }")
                + """
                function repeat(f, n, x) { if (n == 0) { return x; } return repeat(f, n - 1, f(x)); }
                function apply(f, n) { return repeat(f, n, 0); }
                function all(n) { total = 0; %s return total; }
                function stored(n) { return apply(box().f, n); }
                function box() { return eval("sl", "function main() { b = new(); b.f = add2; return b; }"); }
                """.formatted(repeated("total = total + apply(add#, n);"));
        CompiledFunction all = CompiledFunction.of(tier, SimpleLanguage::new, source, "all");
        for (int round = 0; round < 3; round++) {
            assertEquals(45L * 5, all.call(5));
        }
        CompiledFunction stored = all.sibling("stored").warmUp(5).assertStaysCompiled(14L, 7);

        assertTrue(stored.graph().contains("CallUnit repeat"), stored::graph);
        assertFalse(stored.graph().contains("SlFunction.definition"), stored::graph);
    }

    @ParameterizedTest
    @MethodSource("dev.praline.tck.Tier#backends")
    void eachNewMakesObjectsOfItsOwnSize(Tier tier) {
        CompiledFunction pair = CompiledFunction.of(tier, SimpleLanguage::new, """
                function pair(n) { p = new(); p.head = n; p.tail = pair; return p; }
                function point(n) { p = new(); p.x = n; p.y = n; p.z = n; return p; }
                """, "pair");
        CompiledFunction point = pair.sibling("point");

        assertTrue(point.warmUp(1).warmUp(2).graph().contains("=SlObjectSizes$Size2!"), point::graph);
        assertTrue(pair.warmUp(1).warmUp(2).graph().contains("=SlObject!"), pair::graph);
        assertFalse(point.graph().contains("NewArray"), point::graph);
    }

    /** Gives the first argument that this very tree has seen, and reports when another comes. */
    private static final class Remembering extends RootNode {
        private Object first;

        Remembering() {
            super(null);
        }

        @Override
        public Object execute(VirtualFrame frame) {
            first = first == null ? frame.getArguments()[0] : first;
            if (first != frame.getArguments()[0]) {
                reportPolymorphicSpecialize();
            }
            return first;
        }

        @Override
        public boolean isCloningAllowed() {
            return true;
        }
    }

    @Test
    void sitesShareATreeUntilItIsPolymorphicAndThenGetCopiesFromBeforeItRan() {
        CallTarget shared = new Remembering().getCallTarget();
        DirectCallNode one = DirectCallNode.create(shared);
        DirectCallNode other = DirectCallNode.create(shared);

        assertEquals(List.of("a", "a"), List.of(one.call("a"), other.call("a")));
        assertSame(shared, other.getCurrentCallTarget());
        assertEquals(List.of("a", "b", "c"), List.of(other.call("b"), other.call("b"), one.call("c")));
        assertNotSame(one.getCurrentCallTarget(), other.getCurrentCallTarget());
        assertSame(shared, one.getCallTarget());
    }

    @Test
    void theCopyOfAFullMethodCacheCachesAgain() {
        List<Object> searched = new ArrayList<>();
        MethodLookupNode<Object> full = new MethodLookupNode<>("m") {
            @Override
            protected Object findMethod(Object type, Object name) {
                searched.add(type);
                return type;
            }
        };
        IntStream.rangeClosed(1, FUNCTIONS).forEach(full::forClass);
        MethodLookupNode<Object> copy = NodeUtil.cloneNode(full);
        copy.forClass("another");
        searched.clear();

        assertEquals("another", copy.forClass("another"));
        assertEquals(List.of(), searched);
    }

    @Test
    void aRootThatDoesNotAllowItIsNeverCopied() {
        DirectCallNode site =
                DirectCallNode.create(RootNode.createConstantNode(1).getCallTarget());

        assertFalse(site.isCallTargetCloningAllowed() || site.cloneCallTarget() || site.isCallTargetCloned());
    }
}
