package cases;

import cases.CallCacheFactory.DispatchNodeGen;
import dev.praline.CallTarget;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.dsl.Cached;
import dev.praline.dsl.Specialization;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.DirectCallNode;
import dev.praline.nodes.IndirectCallNode;
import dev.praline.nodes.Node;
import dev.praline.nodes.RootNode;

// A call site caches two targets in adopted call nodes, then goes indirect. Replacement drops
// every cache entry, is permanent, and reaches through a chain of replaces.
public class CallCache {
    abstract static class DispatchNode extends Node {
        abstract String execute(Object callee, int argument);

        @Specialization(guards = "callee == known", limit = "2")
        String direct(
                CallTarget callee,
                int argument,
                @Cached("callee") CallTarget known,
                @Cached("create(known)") DirectCallNode call) {
            return tag(call.getRootNode() == getRootNode() ? "direct" : "orphan", call.call(argument));
        }

        @Specialization(replaces = "direct")
        String indirect(CallTarget callee, int argument, @Cached IndirectCallNode call) {
            return tag("indirect", call.call(callee, argument));
        }

        @Specialization(replaces = "indirect")
        String anything(Object callee, int argument) {
            return tag("anything", callee instanceof CallTarget target ? target.call(argument) : callee);
        }
    }

    static final class Scale extends RootNode {
        private final int factor;

        Scale(int factor) {
            super(null);
            this.factor = factor;
        }

        @Override
        public Object execute(VirtualFrame frame) {
            return factor * (int) frame.getArguments()[0];
        }
    }

    static final class Root extends RootNode {
        @Child
        private DispatchNode node;

        Root(DispatchNode node) {
            super(null);
            this.node = node;
        }

        @Override
        public Object execute(VirtualFrame frame) {
            Object[] args = frame.getArguments();
            return node.execute(args[0], 7);
        }
    }

    @Boundary
    static String tag(String name, Object value) {
        return name + " " + value;
    }

    static void run(String title, Object... callees) {
        CallTarget site = new Root(DispatchNodeGen.create()).getCallTarget();
        for (Object callee : callees) {
            System.out.println(title + ": " + site.call(callee));
        }
    }

    public static void main(String[] args) {
        CallTarget twice = new Scale(2).getCallTarget();
        CallTarget thrice = new Scale(3).getCallTarget();
        CallTarget tenfold = new Scale(10).getCallTarget();
        run("stepwise", twice, thrice, twice, tenfold, twice, "constant", thrice);
        run("skipping", twice, "constant", twice, thrice);
        run("untouched", tenfold, tenfold);
        CallTarget[] callees = {twice, thrice, tenfold};
        CallTarget target = new Root(DispatchNodeGen.create()).getCallTarget();
        long checksum = 0;
        for (int i = 0; i < 200_000; i++) {
            Object input = callees[i % (i < 100_000 ? 2 : 3)];
            checksum = checksum * 31 + target.call(input).hashCode();
        }
        System.out.println("checksum " + checksum);
    }
}
