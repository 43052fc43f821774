package dev.praline.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import java.util.List;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.JavaFileObject;

/** Compiles a few declarations with the processor and every lint on. */
final class Snippets {
    private static final String MARK = "// here";
    private static final String HEADER = "package test; import dev.praline.*; import dev.praline.dsl.*;"
            + " import dev.praline.dsl.Cached.*; import dev.praline.frame.*; import dev.praline.nodes.*;"
            + " import dev.praline.interop.*; import dev.praline.library.*; import java.util.*;";
    private static final JavaFileObject BASES = JavaFileObjects.forSourceString("test.Expr", HEADER + """
            abstract class Expr extends Node {
                abstract Object execute(VirtualFrame frame);

                abstract static class Unary extends Node {
                    abstract Object execute(Object value);
                }
            }
            """);

    private Snippets() {}

    static JavaFileObject file(String declarations) {
        return JavaFileObjects.forSourceString("test.Outer", HEADER + "class Outer {" + declarations + "}");
    }

    static Compilation compile(List<Processor> others, JavaFileObject... files) {
        return Compiler.javac()
                .withProcessors(Stream.concat(others.stream(), Stream.of(new PralineProcessor()))
                        .toList())
                .withOptions("-Xlint:all", "-Werror")
                .compile(Stream.concat(Stream.of(BASES), Stream.of(files)).toList());
    }

    static Compilation assertAccepted(String declarations) {
        return assertAccepted(compile(List.of(), file(declarations)));
    }

    static Compilation assertAccepted(Compilation compilation) {
        assertEquals(List.of(), compilation.diagnostics());
        return compilation;
    }

    /** The declarations give exactly one error, on the line that is marked {@code // here}. */
    static void assertRejected(String declarations, String message) {
        long line = declarations.lines().takeWhile(text -> !text.endsWith(MARK)).count() + 1;
        assertEquals(
                List.of(line + ": " + message),
                compile(List.of(), file(declarations)).errors().stream()
                        .map(error -> error.getLineNumber() + ": " + error.getMessage(null))
                        .toList());
    }

    /** A node with one operand of type Object, and the given members. */
    static String unary(String members) {
        return "abstract static class TestNode extends Expr.Unary {\n" + members + "}";
    }
}
