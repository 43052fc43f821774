package dev.praline.tiny;

import dev.praline.Language;
import dev.praline.tck.snippets.LanguageProvider;
import dev.praline.tck.snippets.Script;
import dev.praline.tck.snippets.Snippet;
import dev.praline.tck.snippets.Type;
import java.util.List;

/** The language as the TCK sees it. The kit tries each operator and statement on every combination of the values. */
final class TckProvider implements LanguageProvider {
    private static final Type TRUE = Type.of("true", Boolean.TRUE::equals);
    private static final Type FALSE = Type.of("false", Boolean.FALSE::equals);

    @Override
    public Language<?> newLanguage() {
        return new GuestLanguage();
    }

    @Override
    public List<Snippet> values() {
        return List.of(
                function("", "return 7;").gives(Type.NUMBER),
                function("", "return 0 - 2;").gives(Type.NUMBER),
                function("", "return 9223372036854775807;").gives(Type.NUMBER),
                function("", "return 9223372036854775808;").gives(Type.NUMBER),
                function("", "return 1 < 2;").gives(TRUE),
                function("", "return 2 < 1;").gives(FALSE),
                function("", "x = 1;").gives(Type.NULL));
    }

    @Override
    public List<Snippet> operators() {
        return List.of(
                operator("+", Type.NUMBER),
                operator("-", Type.NUMBER),
                operator("*", Type.NUMBER),
                operator("<", Type.BOOLEAN),
                operator("==", Type.BOOLEAN));
    }

    @Override
    public List<Snippet> statements() {
        return List.of(
                function("a", "if a { return 1; }")
                        .takes(TRUE)
                        .gives(Type.NUMBER)
                        .takes(FALSE)
                        .gives(Type.NULL),
                function("a", "while a { a = 2 < 1; } return a;")
                        .takes(Type.BOOLEAN)
                        .gives(FALSE),
                function("a", "x = 1; print x; x = a; return x;")
                        .takes(Type.ANY)
                        .gives(Type.ANY));
    }

    @Override
    public List<Script> scripts() {
        return List.of(
                new Script("precedence", "print 10 - 2 - 3 * 2; print (1 + 2) * 3 == 9;", "2\ntrue"),
                new Script("later function", "print one(); fn one() { return 1; }", "1"),
                new Script("no return", "fn f() {} print f();", "nothing"));
    }

    @Override
    public List<String> invalidSources() {
        return List.of(
                "1",
                "1 +;",
                "x;",
                "x = x;",
                "if 1 < 2 { x = 1; } x;",
                "1 = 2;",
                "1 ? 2;",
                "fn f() {",
                "fn f(a, a) {}",
                "fn f() {} fn f() {}");
    }

    private static Snippet operator(String symbol, Type result) {
        return function("a, b", "return a " + symbol + " b;")
                .takes(Type.NUMBER, Type.NUMBER)
                .gives(result);
    }

    private static Snippet function(String parameters, String body) {
        return Snippet.of(body, "fn snippet(" + parameters + ") { " + body + " }");
    }
}
