package dev.praline.it.interop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.embed.Context;
import dev.praline.embed.HostAccess;
import dev.praline.embed.Value;
import dev.praline.interop.GuestObject;
import dev.praline.interop.InteropLibrary;
import dev.praline.library.ExportLibrary;
import dev.praline.library.ExportMessage;
import dev.praline.tck.interop.Protocol;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The languages' top scopes, and Java's objects as foreign values. */
class ScopesAndJavaTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final Context context =
            Context.newBuilder().hostAccess(HostAccess.ALL).out(out).build();

    @ExportLibrary(InteropLibrary.class)
    static final class ProtocolCheck implements GuestObject {
        int checked;

        @ExportMessage
        boolean isExecutable() {
            return true;
        }

        @ExportMessage
        Object execute(Object[] arguments) {
            Protocol.assertFollowedBy(arguments[0]);
            return ++checked;
        }
    }

    @AfterEach
    void close() {
        context.close();
    }

    private Value global(String language, String name) {
        return context.getBindings(language).getMember(name);
    }

    @Test
    void aFunctionGoesThroughAllThreeScopes() {
        context.getBindings("tiny").putMember("base", (IntUnaryOperator) n -> n + 1);
        context.eval("tiny", "fn inTiny(n) { return base(n) * 2; }");
        context.getBindings("lox").putMember("inTiny", global("tiny", "inTiny"));
        context.eval("lox", "fun inLox(n) { return inTiny(n) - 3; }");
        context.getBindings("sl").putMember("inLox", global("lox", "inLox"));
        assertEquals(
                7, context.eval("sl", "function main() { return inLox(4); }").asLong());
        assertEquals(Set.of("base", "inTiny"), context.getBindings("tiny").getMemberKeys());
    }

    @Test
    void aGlobalIsImportedAsItIsWritten() {
        context.getBindings("lox").putMember("n", 2);
        context.getBindings("lox").putMember("s", 'x');
        context.getBindings("lox").putMember("nothing", null);
        context.eval("lox", "print n / 4; print s + s; print nothing == nil and !nothing;");
        assertEquals("0.5\nxx\ntrue\n", out.toString());
    }

    @Test
    void simpleLanguageHasNoGlobalsButFunctions() {
        Value scope = context.getBindings("sl");
        String message = assertThrows(RuntimeException.class, () -> scope.putMember("n", 2))
                .getMessage();
        assertTrue(message.contains("globals are functions"), message);
        assertFalse(scope.hasMember("n"));
    }

    @Test
    void simpleLanguageEvaluatesLox() {
        context.eval("sl", "function main() { println(eval(\"lox\", \"print 1 / 2;\")); }");
        assertEquals("0.5\nNULL\n", out.toString());
    }

    @Test
    void simpleLanguageIndexesListsAndMaps() {
        context.eval("sl", """
                function f(list, map) { list[1] = list[0] + 1; map["b"] = map["a"] + list[1]; return list == list; }
                """);
        List<Object> list = new ArrayList<>(List.of(1, 0));
        Map<String, Object> map = new HashMap<>(Map.of("a", "x"));
        assertTrue(global("sl", "f").execute(list, map).asBoolean());
        assertEquals("[1, 2] {a=x, b=x2}", list + " " + map);
    }

    @Test
    void twoReadsOfOneJavaObjectAreEqual() {
        context.eval("sl", "function same(list) { return list[0] == list[1] && list[0] != list[2]; }");
        context.eval("lox", "fun same(list) { return list.get(0) == list.get(1) and list.get(0) != list.get(2); }");
        StringBuilder shared = new StringBuilder();
        List<Object> list = new ArrayList<>(List.of(shared, shared, new StringBuilder()));
        assertTrue(global("sl", "same").execute(list).asBoolean());
        assertTrue(global("lox", "same").execute(list).asBoolean());
    }

    @Test
    void javaObjectsFollowTheProtocol() {
        ProtocolCheck check = new ProtocolCheck();
        Value function = context.asValue(check);
        List<Object> objects = List.of(
                new int[] {1, 2},
                new ArrayList<>(List.of("a")),
                new HashMap<>(Map.of("a", 1)),
                new TreeSet<>(Set.of(1)),
                new IllegalStateException("no"),
                (IntUnaryOperator) n -> n,
                context.asClassValue(StringBuilder.class));
        objects.forEach(object -> function.execute(object));
        assertEquals(objects.size(), check.checked);
    }
}
