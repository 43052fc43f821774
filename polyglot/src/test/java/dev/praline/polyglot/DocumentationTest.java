package dev.praline.polyglot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotAccess;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyObject;
import org.junit.jupiter.api.Test;

/** The examples of docs/polyglot.md. */
class DocumentationTest {
    @Test
    void everyListingIsOneOfTheseTests() throws IOException {
        String tests = squeeze(Files.readString(Path.of("src/test/java/dev/praline/polyglot/DocumentationTest.java")));
        List<String> listings = Pattern.compile("(?s)```java(.*?)```")
                .matcher(Files.readString(Path.of("../docs/polyglot.md")))
                .results()
                .map(listing -> listing.group(1))
                .toList();
        assertFalse(listings.isEmpty());
        listings.forEach(listing -> assertTrue(tests.contains(squeeze(listing)), listing));
    }

    private static String squeeze(String code) {
        return code.replaceAll("\\s", "");
    }

    @Test
    void callingAFunction() {
        try (Context context = Context.create("sl")) {
            context.eval("sl", "function area(box) { return box.width * box.height; }");
            Value area = context.getBindings("sl").getMember("area");
            Value result = area.execute(ProxyObject.fromMap(Map.of("width", 6, "height", 7)));
            assertEquals(42, result.asInt());
        }
    }

    @Test
    void besideJavaScript() {
        try (Context context = Context.newBuilder("sl", "js")
                .allowPolyglotAccess(PolyglotAccess.ALL)
                .build()) {
            context.eval("sl", "function apply(f, point) { return f(point.x) + eval(\"js\", \"2 ** 5\"); }");
            context.getBindings("js")
                    .putMember("apply", context.getBindings("sl").getMember("apply"));
            assertEquals(42, context.eval("js", "apply(x => 2 * x, {x: 5})").asInt());
        }
    }

    @Test
    void errors() {
        try (Context context = Context.create("lox")) {
            PolyglotException error = assertThrows(PolyglotException.class, () -> context.eval("lox", "\nprint -nil;"));
            assertEquals("Operand must be a number.", error.getMessage());
            assertEquals(2, error.getSourceLocation().getStartLine());
        }
    }
}
