package dev.praline.tck.generated;

import static dev.praline.tck.Verdicts.assertMentions;
import static dev.praline.tck.generated.Fragment.expression;
import static dev.praline.tck.generated.Fragment.statement;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.praline.CallTarget;
import dev.praline.CompilerDirectives;
import dev.praline.Language;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.Node;
import dev.praline.nodes.RootNode;
import dev.praline.nodes.standard.GlobalScope;
import dev.praline.nodes.standard.Globals;
import dev.praline.tck.Verdicts;
import dev.praline.tck.internal.Shrinker;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GeneratedTestsTest {
    /** Its programs are text, and compiled code prints a 7 as an 8. */
    @Language.Registration(id = "faulty", name = "Faulty")
    private static final class Faulty extends Language<Object> {
        private CallTarget step;

        @Override
        protected Object createContext(Env env) {
            return env;
        }

        @Override
        protected CallTarget parse(ParsingRequest request) {
            String text = request.getSource().getCharacters().strip();
            String wrong = text.replace('7', '8');
            step = new RootNode(this) {
                @Override
                public Object execute(VirtualFrame frame) {
                    return CompilerDirectives.inInterpreter() ? text : wrong;
                }
            }.getCallTarget();
            return RootNode.createConstantNode(0).getCallTarget();
        }

        @Override
        protected Object getScope(Object context) {
            Globals globals = new Globals() {
                @Override
                protected RuntimeException undefined(String name, Node location) {
                    return new IllegalStateException(name);
                }
            };
            globals.set("step", step);
            return new GlobalScope(globals, null);
        }
    }

    private static Fragment program(int digit) {
        Fragment sum = expression("0", expression("0", "1"), " + ", expression("0", digit));
        return Fragment.of(
                statement("first;"),
                statement(
                        "if (", expression("0", "2"), ") {\n", statement("print ", sum, ";"), statement("last;"), "}"));
    }

    @Test
    void fragmentsIndentTheirStatements() {
        assertEquals(
                "first;\nif (2) {\n  print 1 + 3;\n  last;\n}\n", program(3).toString());
    }

    @Test
    void programsThatAgreePass() {
        assertEquals(Map.of(), Verdicts.failures(GeneratedTests.of(Faulty::new, random -> program(3)).stream(5)));
    }

    @Test
    void aProgramThatDiffersIsShrunk() {
        Map<String, String> failures =
                Verdicts.failures(GeneratedTests.of(Faulty::new, random -> program(7)).stream(5));
        assertMentions(
                failures.get("5 programs in [bytecode, bytecode-stress]"),
                "-Dpraline.tck.seed=",
                ":\nprint 7;\nStep ",
                "here it gave \"print 8;\"");
    }

    @Test
    void listsShrinkToWhatMatters() {
        List<Integer> all = IntStream.range(0, 100).boxed().toList();
        assertEquals(
                List.of(13, 77), Shrinker.shrink(all, Shrinker::sublists, list -> list.containsAll(List.of(13, 77))));
    }
}
