package dev.praline.lox;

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
import java.util.List;

/** Lox, as the TCK sees it. */
final class LoxProvider implements LanguageProvider {
    private static final String CLASSES = """
            class Base { init(x) { this.x = x; } wrap(x) { return Base(x); } }
            class Derived < Base { wrap(x) { return super.wrap(x).x; } }
            fun same(x) { return x; }
            """;

    @Override
    public Language<?> newLanguage() {
        return new LoxLanguage();
    }

    @Override
    public List<Snippet> values() {
        return List.of(
                value("-0").gives(NUMBER),
                value("2.5").gives(NUMBER),
                value("0 / 0").gives(NUMBER),
                value("true").gives(BOOLEAN),
                value("false").gives(BOOLEAN),
                value("\"\"").gives(STRING),
                value("\"é\" + \"7\"").gives(STRING),
                value("nil").gives(NULL),
                value("same").gives(FUNCTION),
                value("Base").gives(FUNCTION),
                value("Derived(1).wrap").gives(FUNCTION),
                value("Base(1)").gives(OBJECT),
                value("Derived(\"x\")").gives(OBJECT));
    }

    @Override
    public List<Snippet> operators() {
        return List.of(
                binary("a + b")
                        .takes(NUMBER, NUMBER)
                        .gives(NUMBER)
                        .takes(STRING, STRING)
                        .gives(STRING),
                binary("a - b").takes(NUMBER, NUMBER).gives(NUMBER),
                binary("a * b").takes(NUMBER, NUMBER).gives(NUMBER),
                binary("a / b").takes(NUMBER, NUMBER).gives(NUMBER),
                binary("a < b").takes(NUMBER, NUMBER).gives(BOOLEAN),
                binary("a >= b").takes(NUMBER, NUMBER).gives(BOOLEAN),
                binary("a == b").takes(ANY, ANY).gives(BOOLEAN),
                binary("a and b").takes(ANY, ANY).gives(ANY),
                binary("!(a or b)").takes(ANY, ANY).gives(BOOLEAN),
                body("a", "return a(1);").takes(FUNCTION).gives(ANY),
                body("a", "return a.wrap(a);").takes(OBJECT).gives(ANY),
                body("a", "return -a;").takes(NUMBER).gives(NUMBER),
                body("a", "return a.x;").takes(OBJECT).gives(NUMBER.or(STRING)),
                body("a", "return a.wrap;").takes(OBJECT).gives(FUNCTION));
    }

    @Override
    public List<Snippet> statements() {
        return List.of(
                body("a", "if (a) print a; else return 1;").takes(ANY).gives(NULL.or(NUMBER)),
                body("a", "while (a) a = nil; return a;").takes(ANY).gives(NULL.or(BOOLEAN)),
                body("a", "shared = a; return shared;").takes(ANY).gives(ANY),
                body("a, b", "a.x = b; return a.x;").takes(OBJECT, ANY).gives(ANY),
                body("a, b", "fun swap() { print a; a = b; } swap(); return a;")
                        .takes(ANY, ANY)
                        .gives(ANY));
    }

    @Override
    public List<Script> scripts() {
        return List.of(new Script("halves", "for (var x = 4; x > 0.3; x = x / 2) print x;", "4\n2\n1\n0.5"));
    }

    @Override
    public List<String> invalidSources() {
        return List.of("fun", "print 1", "1 = 2;", "return;", "print \"open;", "{ var a = a; }", "this;", "@");
    }

    private static Snippet value(String expression) {
        return Snippet.of(expression, CLASSES + "fun snippet() { return " + expression + "; }");
    }

    private static Snippet binary(String expression) {
        return body("a, b", "return " + expression + ";");
    }

    private static Snippet body(String parameters, String body) {
        return Snippet.of(body, "var shared; fun snippet(" + parameters + ") { " + body + " }");
    }
}
