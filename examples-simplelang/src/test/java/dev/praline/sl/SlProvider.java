package dev.praline.sl;

import static dev.praline.tck.snippets.Type.ANY;
import static dev.praline.tck.snippets.Type.BOOLEAN;
import static dev.praline.tck.snippets.Type.FUNCTION;
import static dev.praline.tck.snippets.Type.NULL;
import static dev.praline.tck.snippets.Type.NUMBER;
import static dev.praline.tck.snippets.Type.OBJECT;
import static dev.praline.tck.snippets.Type.STRING;

import dev.praline.Language;
import dev.praline.tck.snippets.LanguageProvider;
import dev.praline.tck.snippets.Script;
import dev.praline.tck.snippets.Snippet;
import dev.praline.tck.snippets.Type;
import java.util.List;

/** SimpleLanguage, as the TCK sees it. */
final class SlProvider implements LanguageProvider {
    private static final Type TRUE = Type.of("true", Boolean.TRUE::equals);
    private static final Type FALSE = Type.of("false", Boolean.FALSE::equals);

    @Override
    public Language<?> newLanguage() {
        return new SimpleLanguage();
    }

    @Override
    public List<Snippet> values() {
        return List.of(
                value("0", NUMBER),
                value("7", NUMBER),
                value("0 - 1", NUMBER),
                value("9223372036854775807", NUMBER),
                value("0 - 9223372036854775807 - 1", NUMBER),
                value("9223372036854775808", NUMBER),
                value("1 == 1", BOOLEAN),
                value("1 == 2", BOOLEAN),
                value("\"\"", STRING),
                value("\"7\"", STRING),
                value("\"é\" + 7", STRING),
                value("isNull", FUNCTION),
                body("", "").gives(NULL),
                body("", "return new();").gives(OBJECT),
                body("", "o = new(); o.x = 1; o[7] = \"seven\"; return o;").gives(OBJECT));
    }

    @Override
    public List<Snippet> operators() {
        return List.of(
                binary("a + b")
                        .takes(NUMBER, NUMBER)
                        .gives(NUMBER)
                        .takes(STRING, ANY)
                        .gives(STRING)
                        .takes(ANY, STRING)
                        .gives(STRING),
                binary("a - b").takes(NUMBER, NUMBER).gives(NUMBER),
                binary("a * b").takes(NUMBER, NUMBER).gives(NUMBER),
                binary("a / b").takes(NUMBER, NUMBER).gives(NUMBER).mayFailWith("Division by zero"),
                binary("a < b").takes(NUMBER, NUMBER).gives(BOOLEAN),
                binary("a <= b").takes(NUMBER, NUMBER).gives(BOOLEAN),
                binary("a > b").takes(NUMBER, NUMBER).gives(BOOLEAN),
                binary("a >= b").takes(NUMBER, NUMBER).gives(BOOLEAN),
                binary("a == b").takes(ANY, ANY).gives(BOOLEAN),
                binary("a != b").takes(ANY, ANY).gives(BOOLEAN),
                binary("a && b")
                        .takes(FALSE, ANY)
                        .gives(FALSE)
                        .takes(TRUE, BOOLEAN)
                        .gives(BOOLEAN),
                binary("a || b")
                        .takes(TRUE, ANY)
                        .gives(TRUE)
                        .takes(FALSE, BOOLEAN)
                        .gives(BOOLEAN),
                binary("a(b)").takes(FUNCTION, ANY).gives(BOOLEAN),
                binary("a[b]").takes(OBJECT, ANY).gives(ANY).mayFailWith("Undefined property"),
                body("a", "return a.x;").takes(OBJECT).gives(NUMBER).mayFailWith("Undefined property: x"));
    }

    @Override
    public List<Snippet> statements() {
        return List.of(
                body("a", "if (a) { return 1; } else { return \"no\"; }")
                        .takes(TRUE)
                        .gives(NUMBER)
                        .takes(FALSE)
                        .gives(STRING),
                body("a", "while (a) { a = 1 == 2; } return a;").takes(BOOLEAN).gives(FALSE),
                body("a", "return println(a);").takes(ANY).gives(ANY),
                body("a, b", "c = a; println(c); c = b; return c;")
                        .takes(ANY, ANY)
                        .gives(ANY),
                body("a, b", "a.x = b; return a.x;").takes(OBJECT, ANY).gives(ANY),
                body("a, b", "a[b] = b; return a[b];").takes(OBJECT, ANY).gives(ANY));
    }

    @Override
    public List<Script> scripts() {
        return List.of(new Script("factorial", """
                function factorial(n) {
                  if (n <= 1) { return 1; }
                  return n * factorial(n - 1);
                }
                function main() {
                  println(factorial(20));
                  return factorial(25);
                }
                """, "2432902008176640000\n15511210043330985984000000"));
    }

    @Override
    public List<String> invalidSources() {
        return List.of(
                "",
                "function",
                "function f() { return 1 }",
                "function f() { 1 = 2; }",
                "function f() { break; }",
                "function f() { return \"open; }");
    }

    private static Snippet value(String expression, Type type) {
        return body("", "return " + expression + ";").gives(type);
    }

    private static Snippet binary(String expression) {
        return body("a, b", "return " + expression + ";");
    }

    private static Snippet body(String parameters, String body) {
        String name = body.isEmpty() ? "NULL" : body.replaceFirst("^return (.*);$", "$1");
        return Snippet.of(name, "function snippet(" + parameters + ") { " + body + " }");
    }
}
