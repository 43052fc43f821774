package dev.praline.sl.parser;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FrameUseTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "stacktrace();",
                "f = helloEqualsWorld;",
                "f = eval;",
                "defineFunction(code);",
                "defineFunction(\"a\" + \"b\");",
                "eval(\"sl\", code);",
                "eval(\"sl\", \"function f(code) { defineFunction(code); }\");"
            })
    void tracksFramesForCodeThatMayReachThem(String statement) {
        assertTrue(mayReachFrames(statement));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "o.eval(o.stacktrace);",
                "println(\"stacktrace\");",
                "defineFunction(\"function f() {}\");",
                "eval(\"sl\", \"function f() {}\");"
            })
    void sparesOtherCode(String statement) {
        assertFalse(mayReachFrames(statement));
    }

    private static boolean mayReachFrames(String statement) {
        CharStream text = CharStreams.fromString("function main() {" + statement + "}");
        CommonTokenStream tokens = new CommonTokenStream(new SimpleLanguageLexer(text));
        tokens.fill();
        return FrameUse.mayReachFrames(tokens.getTokens());
    }
}
