package dev.praline.polyglot;

import static dev.praline.polyglot.Contexts.eager;
import static dev.praline.polyglot.Contexts.function;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.LongBinaryOperator;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyArray;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.graalvm.polyglot.proxy.ProxyObject;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Values that cross between Java and a guest, with Truffle's checks of the protocol switched on. */
class ValuesTest {
    @AutoClose
    private final Context context = eager().build();

    @Test
    void scalarsCrossBothWays() {
        Value add = function(context, "function f(a, b) { return a + b; }");
        assertEquals(42, add.execute((byte) 40, 2).asInt());
        assertEquals("a1", add.execute('a', 1).asString());
        Value big = add.execute(Long.MAX_VALUE, 1);
        assertEquals(BigInteger.TWO.pow(63), big.asBigInteger());
        assertFalse(big.fitsInLong());
        assertEquals(Long.MAX_VALUE, add.execute(big, -1).asLong());
        assertTrue(function(context, "function f(a) { return a; }")
                .execute((Object) null)
                .isNull());
        assertTrue(function(context, "function f() { return 1 < 2; }").execute().asBoolean());
    }

    @Test
    void objectsHaveMembers() {
        Value object = function(
                        context,
                        "function f() { o = new(); o.x = 1; o.get = get; return o; } function get(o) { return o.y; }")
                .execute();
        object.putMember("y", "why");
        assertEquals(Set.of("x", "y", "get"), object.getMemberKeys());
        assertEquals("why", object.invokeMember("get", object).asString());
        assertTrue(object.removeMember("x"));
        assertNull(object.getMember("x"));
        assertEquals("why", object.as(Map.class).get("y"));
        assertEquals("Object", object.getMetaObject().getMetaSimpleName());
        assertThrows(UnsupportedOperationException.class, object::execute);
        assertThrows(UnsupportedOperationException.class, object::getArraySize);
    }

    @Test
    void loxHasClassesAndItsOwnSpelling() {
        context.eval("lox", "class P { init(x) { this.x = x; } twice() { return 2 * this.x; } } var three = 3;");
        Value bindings = context.getBindings("lox");
        Value type = bindings.getMember("P");
        Value point = type.newInstance(21);
        assertEquals(42, point.invokeMember("twice").asInt());
        assertTrue(type.isMetaInstance(point));
        assertEquals("P instance", point.toString());
        assertEquals("3", bindings.getMember("three").toString());
        assertThrows(IllegalArgumentException.class, () -> type.newInstance(1, 2));
    }

    @Test
    void aFunctionBecomesAJavaInterface() {
        LongBinaryOperator times =
                function(context, "function f(a, b) { return a * b; }").as(LongBinaryOperator.class);
        assertEquals(42, times.applyAsLong(6, 7));
    }

    @Test
    void proxiesAreGuestValues() {
        Value use = function(context, "function f(o, a, g) { o.sum = o.x + a[1] + getSize(a); a[0] = g(o.sum); }");
        for (int i = 0; i < 4; i++) {
            Map<String, Object> members = new HashMap<>(Map.of("x", i));
            ProxyArray array = ProxyArray.fromArray(0, 10);
            use.execute(ProxyObject.fromMap(members), array, (ProxyExecutable) values -> -values[0].asInt());
            assertEquals(i + 12, ((Value) members.get("sum")).asInt());
            assertEquals(-i - 12, ((Value) array.get(0)).asInt());
        }
    }

    @Test
    void valuesKeepTheirIdentity() {
        Value object = function(context, "function f() { return new(); }").execute();
        Value other = context.getBindings("sl").getMember("f").execute();
        Value identity = function(context, "function f(a) { return a; }");
        assertEquals(object, identity.execute(object));
        assertEquals(object.hashCode(), identity.execute(object).hashCode());
        assertNotEquals(object, other);
        Object host = new Object();
        assertSame(host, identity.execute(host).asHostObject());

        Value same = function(context, "function f(a, b) { return a == b; }");
        assertTrue(same.execute(object, object).asBoolean());
        assertTrue(same.execute(host, host).asBoolean());
        assertFalse(same.execute(host, new Object()).asBoolean());
    }
}
