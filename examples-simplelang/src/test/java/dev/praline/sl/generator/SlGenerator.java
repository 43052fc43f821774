package dev.praline.sl.generator;

import static dev.praline.tck.generated.Fragment.statement;

import dev.praline.tck.generated.Fragment;
import dev.praline.tck.generated.ProgramGenerator;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Writes SimpleLanguage programs whose types, shapes, callees and branches change once they are hot. Most are small,
 * since compiling is what a case costs. Functions call only earlier ones, or themselves with a smaller n.
 */
public final class SlGenerator {
    static final String PARAMETERS = "(n, a, v, o)";

    /** The functions that are passed around and redefined. They call none, so neither can make a cycle. */
    static final List<String> LEAVES = List.of("leaf0", "leaf1");

    private final Dice dice;
    private final List<Scope.Callee> callees = new ArrayList<>();
    private final List<Fragment> functions = new ArrayList<>();

    private SlGenerator(RandomGenerator random) {
        this.dice = new Dice(random);
    }

    public static Fragment program(RandomGenerator random) {
        return new SlGenerator(random).program();
    }

    private Fragment program() {
        int scale = dice.percent(2) ? 5 : 1;
        for (String leaf : LEAVES) {
            Fragment result = new Expressions(dice, new Scope(List.of()), true).of(Kind.NUMBER, 1 + dice.below(2));
            define(leaf, Kind.NUMBER, 1, statement("return ", result, ";"));
        }
        for (int count = dice.below(2 + scale); count > 0; count--) {
            String name = "f" + callees.size();
            switch (dice.below(5)) {
                case 0 -> recursive(name);
                case 1 -> constructor(name);
                default -> plain(name, 1 + dice.below(4 * scale));
            }
        }
        step(2 + dice.below(5 * scale));
        return Fragment.of(functions, state());
    }

    private void define(String name, Kind result, int repetitions, Object... body) {
        functions.add(statement("function ", name, PARAMETERS, " {\n", List.of(body), "}"));
        callees.add(new Scope.Callee(name, result, repetitions));
    }

    private void plain(String name, int size) {
        Kind result = dice.pick(List.of(Kind.NUMBER, Kind.NUMBER, Kind.ANY, Kind.OBJECT));
        Scope scope = new Scope(callees);
        Statements statements = new Statements(dice, scope, result);
        List<Fragment> body = statements.block(size);
        Fragment end = statements.returning();
        define(name, result, scope.mostRepetitions(), body, end);
    }

    private void constructor(String name) {
        Fragment body = new Statements(dice, new Scope(List.of()), Kind.OBJECT).newObject("made", dice.percent(50));
        define(name, Kind.OBJECT, 1, body, statement("return made;"));
    }

    private void recursive(String name) {
        Scope scope = new Scope(List.of());
        Statements statements = new Statements(dice, scope, Kind.NUMBER);
        Expressions expressions = new Expressions(dice, scope, true);
        List<Fragment> before = statements.block(dice.below(2));
        Fragment call = statement(
                "a = ",
                name,
                "(n - 3, ",
                expressions.of(Kind.NUMBER, 1),
                ", ",
                expressions.of(Kind.ANY, 1),
                ", o) + a;");
        List<Fragment> after = statements.block(dice.below(2));
        Fragment end = statements.returning();
        int depth = ProgramGenerator.STEPS / 3 + 1;
        define(
                name,
                Kind.NUMBER,
                depth * scope.mostRepetitions(),
                "  if (n < 1) { return a; }\n",
                before,
                call,
                after,
                end);
    }

    private void step(int size) {
        Statements statements = new Statements(dice, new Scope(callees), Kind.ANY);
        Scope.Callee last = callees.get(callees.size() - 1);
        functions.add(statement(
                "function step(n, o) {\n",
                statement("if (n == ", ProgramGenerator.STEPS - 1, ") { return show(o) + show(o.next); }"),
                statement("a = ", dice.pick("n", "n", "o.x", "1"), ";"),
                statement("v = ", dice.pick("n", "n", "o.w", "\"s\""), ";"),
                LEAVES.contains(last.name()) ? "" : statement("println(", last.name(), PARAMETERS, ");"),
                statements.block(size),
                statement("return ", dice.pick("a", "v", "\"\" + a + v"), ";"),
                "}"));
    }

    private static List<Fragment> state() {
        return List.of(
                statement("function nothing() {}"),
                statement(
                        "function show(o) { return \" \" + o.x + \" \" + o.y + \" \" + o.w + \" \" + (o.next == o); }"),
                statement("function main() { o = new(); o.x = 1; o.y = 2; o.w = 3; o.next = o; return o; }"));
    }
}
