package dev.praline.nodes.standard;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.praline.CallTarget;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.Node;
import dev.praline.nodes.RootNode;
import dev.praline.nodes.standard.LocalScopes.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Each kind of variable gives back what it was given, whatever the order of types. */
class VariablesTest {
    private static final List<Object> VALUES = List.of(1L, Long.MIN_VALUE, -0.0, 2.5, true, "text");

    private static Globals newGlobals() {
        return new Globals() {
            @Override
            protected RuntimeException undefined(String name, Node location) {
                return new NoSuchElementException(name);
            }
        };
    }

    @Test
    void local() {
        assertKeepsValues(() -> localCopier(false));
    }

    @Test
    void captured() {
        assertKeepsValues(() -> localCopier(true));
    }

    @Test
    void global() {
        assertKeepsValues(() -> {
            Globals globals = newGlobals();
            return root(
                    new LocalScopes(null),
                    globals.define("a", argument()),
                    globals.define("b", globals.read("a")),
                    globals.read("b"));
        });
    }

    @Test
    void onlyADefinitionMakesAGlobal() {
        Globals globals = newGlobals();
        CallTarget read = root(new LocalScopes(null), globals.read("a"));
        CallTarget write = root(new LocalScopes(null), globals.write("a", argument()));
        assertThrows(NoSuchElementException.class, () -> write.call(1L));
        assertThrows(NoSuchElementException.class, read::call);
        globals.set("a", 1L);
        assertEquals(2L, write.call(2L));
        assertEquals(2L, read.call());
    }

    private static void assertKeepsValues(Supplier<CallTarget> copiers) {
        for (Object first : VALUES) {
            for (Object second : VALUES) {
                CallTarget copier = copiers.get();
                for (Object value : List.of(first, first, first, second, second, first)) {
                    assertEquals(value, copier.call(value));
                }
            }
        }
    }

    /** {@code a = argument; b = a; return b}. */
    private static CallTarget localCopier(boolean captured) {
        LocalScopes scopes = new LocalScopes(null);
        Variable a = scopes.declare("a");
        Variable b = scopes.declare("b");
        ExpressionNode[] steps = {scopes.initialize(a, argument()), scopes.initialize(b, scopes.read(a)), scopes.read(b)
        };
        if (captured) {
            new LocalScopes(scopes).read(a);
        }
        return root(scopes, steps);
    }

    private static ExpressionNode argument() {
        return new ReadArgumentNode(0, "missing");
    }

    /** Runs the steps, and gives the value of the last. */
    private static CallTarget root(LocalScopes scopes, ExpressionNode... steps) {
        List<StatementNode> statements = new ArrayList<>(List.of(steps));
        statements.set(steps.length - 1, new ReturnNode(steps[steps.length - 1]));
        RootNode root = new RootNode(null, scopes.frameDescriptor()) {
            @Child
            private BlockNode body = new BlockNode(statements);

            @Override
            public Object execute(VirtualFrame frame) {
                return body.run(frame).result;
            }
        };
        scopes.finish(root);
        return root.getCallTarget();
    }
}
