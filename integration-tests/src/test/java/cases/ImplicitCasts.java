package cases;

import cases.ImplicitCastsFactory.AddNodeGen;
import dev.praline.CallTarget;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.dsl.Fallback;
import dev.praline.dsl.ImplicitCast;
import dev.praline.dsl.Specialization;
import dev.praline.dsl.TypeCast;
import dev.praline.dsl.TypeCheck;
import dev.praline.dsl.TypeSystem;
import dev.praline.dsl.TypeSystemReference;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.Node;
import dev.praline.nodes.RootNode;
import java.math.BigInteger;

// Implicit casts let an overflowing addition retry on wider types, and do not chain.
// A custom type check and cast decide what counts as a member of a type.
public class ImplicitCasts {
    @TypeSystem({int.class, long.class, BigInteger.class, String.class})
    static class NumberTypes {
        @ImplicitCast
        static long widen(int value) {
            return value;
        }

        @ImplicitCast
        @Boundary
        static BigInteger enlarge(long value) {
            return BigInteger.valueOf(value);
        }

        @TypeCheck(String.class)
        public static boolean isString(Object value) {
            return value instanceof String || value instanceof Character;
        }

        @TypeCast(String.class)
        public static String asString(Object value) {
            return value instanceof Character c ? Character.toString(c) : (String) value;
        }
    }

    @TypeSystemReference(NumberTypes.class)
    abstract static class AddNode extends Node {
        abstract String execute(Object left, Object right);

        @Specialization(rewriteOn = ArithmeticException.class)
        String longs(long left, long right) {
            return tag("longs", Math.addExact(left, right));
        }

        @Specialization
        @Boundary
        String bigs(BigInteger left, BigInteger right) {
            return tag("bigs", left.add(right));
        }

        @Specialization
        String texts(String left, String right) {
            return tag("texts", left.concat(right));
        }

        @Fallback
        String other(Object left, Object right) {
            return tag("other", left);
        }
    }

    static final class Root extends RootNode {
        @Child
        private AddNode node;

        Root(AddNode node) {
            super(null);
            this.node = node;
        }

        @Override
        public Object execute(VirtualFrame frame) {
            Object[] args = frame.getArguments();
            return node.execute(args[0], args[0]);
        }
    }

    @Boundary
    static String tag(String name, Object value) {
        return name + " " + value;
    }

    public static void main(String[] args) {
        AddNode node = AddNodeGen.create();
        Object[][] pairs = {
            {1, 2},
            {1, 2L},
            {3L, 4L},
            {'a', "b"},
            {"c", 'd'},
            {BigInteger.TEN, 1L},
            {BigInteger.TEN, 1},
            {Long.MAX_VALUE, 1L},
            {3L, 4L},
            {1.5, 1L},
        };
        for (Object[] pair : pairs) {
            System.out.println(node.execute(pair[0], pair[1]));
        }
        CallTarget target = new Root(AddNodeGen.create()).getCallTarget();
        long checksum = 0;
        for (int i = 0; i < 200_000; i++) {
            Object input = i < 100_000 ? (Object) i : (Object) (Long.MAX_VALUE - i);
            checksum = checksum * 31 + target.call(input).hashCode();
        }
        System.out.println("checksum " + checksum);
    }
}
