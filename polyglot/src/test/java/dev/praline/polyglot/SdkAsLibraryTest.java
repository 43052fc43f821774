package dev.praline.polyglot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.praline.embed.Context;
import dev.praline.embed.HostAccess;
import dev.praline.embed.Value;
import dev.praline.exception.GuestException;
import dev.praline.exception.HostException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Guest code in a Praline context gets values from a Graal context. */
class SdkAsLibraryTest {
    @AutoClose
    private final org.graalvm.polyglot.Context graal = org.graalvm.polyglot.Context.create("js");

    @Test
    void aValueIsWhatItStandsFor() {
        try (Context context = Context.newBuilder().hostAccess(HostAccess.ALL).build()) {
            Value use = function(context, """
                    function f(graal) {
                      o = graal.eval("js", "({list: [1, 2n ** 70n], name: 'x', none: null, same(a) { return a === this; }})");
                      o.name = o.name + getSize(o.list);
                      return o.name + " " + o.list[1] + " " + isNull(o.none) + " " + o.same(o) + " " + (o.list == o.list);
                    }""");
            for (int i = 0; i < 3; i++) {
                assertEquals(
                        "x2 1180591620717411303424 true true true",
                        use.execute(graal).asString());
            }
            Value call = function(context, "function f(g) { g(); }");
            assertThrows(HostException.class, () -> call.execute(graal.eval("js", "() => { throw 1; }")));
        }
    }

    @Test
    void aNarrowerPolicyKeepsItOpaque() {
        try (Context context = Context.create()) {
            Value read = function(context, "function f(o) { return o.x; }");
            GuestException error = assertThrows(GuestException.class, () -> read.execute(graal.eval("js", "({x: 1})")));
            assertEquals("Undefined property: x", error.getMessage());
        }
    }

    private static Value function(Context context, String code) {
        context.eval("sl", code);
        return context.getBindings("sl").getMember("f");
    }
}
