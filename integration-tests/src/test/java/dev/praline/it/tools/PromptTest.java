package dev.praline.it.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.praline.embed.Context;
import dev.praline.embed.Value;
import dev.praline.exception.GuestException;
import dev.praline.exception.SyntaxException;
import dev.praline.source.Source;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the example languages make of input at a prompt. */
class PromptTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sl   | 1 + 2 # 1 + 2; # // nothing                                      | 3 # 3 # -
            sl   | x = 4 # while (x < 5000) { x = x + 1; y = x; } # x # y()         | 4 # - # 5000 # error
            sl   | function twice(n) { return 2 * n; } twice(4) # n = 1 # twice(5)  | 8 # 1 # 10
            sl   | function main() { return 7; } # main()                           | - # 7
            sl   | a = 1; b = 1 / 0 # a # b = 2; a + b                              | error # 1 # 3
            sl   | o = new(); o.k = 6 # o.k * 7                                     | 6 # 42
            sl   | stacktrace()                                                     | Frame: root prompt
            lox  | var x = 4 # x + 1 # fun f() { return x; } # f(); # print x # {x;} | - # 5 # - # 4 # - # -
            lox  | class A { m() { return "m"; } } # nope # A().m()                 | - # error # m
            tiny | x = 4 # while x < 5000 { x = x + 1; y = x; } # x # y             | - # - # 5000 # error
            tiny | fn f(x) { return x * 2; } # x = 3; f(x + 1) # x # f # x(1)       | - # 8 # 3 # error # error
            """)
    void inputsShareTheirDefinitionsAndGiveTheirLastValue(String language, String inputs, String results) {
        List<String> shown = new ArrayList<>();
        try (Context context =
                Context.newBuilder().out(OutputStream.nullOutputStream()).build()) {
            for (String input : inputs.split(" # ", -1)) {
                try {
                    Value result = context.eval(typed(language, input));
                    shown.add(result.isNull() ? "-" : result.toString());
                } catch (GuestException e) {
                    shown.add("error");
                }
            }
        }
        assertEquals(results, String.join(" # ", shown));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sl   | function f() {            | true
            sl   | function f() { return 1   | true
            sl   | while (1 < 2)             | true
            sl   | f(1, // more              | true
            sl   | 1 /* open                 | true
            sl   | 1 + ;                     | false
            sl   | "open                     | false
            sl   | break                     | false
            lox  | fun f() { print 1         | true
            lox  | print "open               | true
            lox  | 1 +                       | true
            lox  | 1 + ; {                   | false
            tiny | if 1 < 2 { print 1        | true
            tiny | 1 )                       | false
            """)
    void theLanguageSaysWhetherMoreTextCouldMendAnInput(String language, String input, boolean incomplete) {
        try (Context context = Context.create()) {
            SyntaxException error = assertThrows(SyntaxException.class, () -> context.eval(typed(language, input)));
            assertEquals(incomplete, error.isIncompleteSource(), error.getMessage());
        }
    }

    private static Source typed(String language, String input) {
        return Source.newBuilder(language, input, "input").interactive(true).build();
    }
}
