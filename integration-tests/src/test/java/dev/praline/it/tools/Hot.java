package dev.praline.it.tools;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Programs that get compiled, and a launcher that compiles them at once. */
final class Hot {
    /** It is compiled, meets strings, and loses its caller's code by being redefined. */
    static final String ADD = """
            function add(a, b) { return a + b; }
            function twice(n) { return add(n, n); }
            function cold() { return 1; }
            function unused() { return 2; }
            function main() {
              twice(1); twice(2); twice(3); twice(4); twice(5); twice(6);
              add(9223372036854775807, cold());
              add(1, 1); add(1, 2); add(1, 3); add(1, 4); add(1, 5);
              twice(1); twice(2); twice(3); twice(4); twice(5); twice(6);
              defineFunction("function add(a, b) { return a - b; }");
              println(twice(7));
            }
            """;

    /** It is compiled and then split. Its first copy runs once, and its second gets hot. */
    static final String SPLIT = """
            function apply(f) { o = new(); o.v = f(); return o; }
            function a() {} function b() {} function c() {} function d() {} function e() {} function f() {}
            function main() {
              apply(a); apply(a); apply(a); apply(a); apply(a); apply(b); apply(c); apply(d); apply(e); apply(f);
              apply(new); apply(a); i = 0; while (i < 4) { j = 0; while (j < 4) { apply(b); j = j + 1; } i = i + 1; }
            }
            """;

    private Hot() {}

    static Launch run(Path folder, String file, String program, String... options)
            throws IOException, InterruptedException {
        List<String> arguments =
                new ArrayList<>(List.of("--backend=bytecode", "--sync-compilation", "--compile-threshold=5"));
        arguments.addAll(List.of(options));
        arguments.add(Files.writeString(folder.resolve(file), program).toString());
        return Launch.inLanguage(file.substring(file.lastIndexOf('.') + 1), "", arguments.toArray(String[]::new));
    }

    static void assertHas(String text, String... parts) {
        int from = 0;
        for (String part : parts) {
            from = text.indexOf(part, from);
            assertTrue(from >= 0, () -> "'" + part + "' is missing or out of order in:\n" + text);
            from += part.length();
        }
    }
}
