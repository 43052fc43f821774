package cases;

import cases.TypedExecuteFactory.LoadNodeGen;
import cases.TypedExecuteFactory.NegateNodeGen;
import dev.praline.CallTarget;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.dsl.NodeChild;
import dev.praline.dsl.Specialization;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.Node;
import dev.praline.nodes.RootNode;
import dev.praline.nodes.UnexpectedResultException;

// A typed execute method hands over a value of another type in UnexpectedResultException.
// Under rewriteOn that value is the result: the operation is not run a second time.
public class TypedExecute {
    abstract static class Expr extends Node {
        abstract Object execute(VirtualFrame frame);

        abstract int executeInt(VirtualFrame frame) throws UnexpectedResultException;
    }

    abstract static class LoadNode extends Expr {
        int loads;

        @Specialization(rewriteOn = UnexpectedResultException.class)
        int unboxed(VirtualFrame frame) throws UnexpectedResultException {
            Object value = boxed(frame);
            if (value instanceof Integer number) {
                return number;
            }
            throw new UnexpectedResultException(value);
        }

        @Specialization(replaces = "unboxed")
        Object boxed(VirtualFrame frame) {
            loads++;
            return frame.getArguments()[0];
        }
    }

    @NodeChild(value = "operand", type = Expr.class)
    abstract static class NegateNode extends Expr {
        @Specialization
        int integer(int operand) {
            return -operand;
        }

        @Specialization
        double real(double operand) {
            return -operand;
        }
    }

    static final class Root extends RootNode {
        @Child
        private Expr body;

        Root(Expr body) {
            super(null);
            this.body = body;
        }

        @Override
        public Object execute(VirtualFrame frame) {
            try {
                return tag("int", body.executeInt(frame));
            } catch (UnexpectedResultException e) {
                return tag("unexpected", e.getResult());
            }
        }
    }

    @Boundary
    static String tag(String name, Object value) {
        return name + " " + value;
    }

    public static void main(String[] args) {
        for (Object[] inputs : new Object[][] {{1, 2, 2.5, 3, 0.0}, {1.5, 4}}) {
            LoadNode load = LoadNodeGen.create();
            CallTarget negate = new Root(NegateNodeGen.create(load)).getCallTarget();
            for (Object input : inputs) {
                System.out.println(negate.call(input) + ", loads " + load.loads);
            }
        }
        LoadNode load = LoadNodeGen.create();
        CallTarget target = new Root(NegateNodeGen.create(load)).getCallTarget();
        long checksum = 0;
        for (int i = 0; i < 200_000; i++) {
            Object input = i < 100_000 || i % 50_000 != 0 ? (Object) i : (Object) (i + 0.5);
            checksum = checksum * 31 + target.call(input).hashCode();
        }
        System.out.println("checksum " + checksum);
        System.out.println("loads " + load.loads);
    }
}
