package dev.praline.sl.generator;

import static dev.praline.sl.generator.Kind.ANY;
import static dev.praline.sl.generator.Kind.BOOLEAN;
import static dev.praline.sl.generator.Kind.FUNCTION;
import static dev.praline.sl.generator.Kind.NUMBER;
import static dev.praline.sl.generator.Kind.OBJECT;

import dev.praline.tck.generated.Fragment;
import dev.praline.tck.generated.ProgramGenerator;
import java.util.List;

/**
 * Writes expressions. A value that can be stored is never the product of two growing numbers or the sum of two growing
 * strings, as those would double in length at each turn of a loop.
 *
 * @param quotes whether string literals are allowed, which they are not inside another
 */
record Expressions(Dice dice, Scope scope, boolean quotes) {
    /** Around the limits of int and long, and factors with which a counter overflows only after some steps. */
    private static final List<String> EDGES = List.of(
            "2147483647",
            "4294967296",
            "3037000500",
            "768614336404564650",
            "1152921504606846976",
            "4611686018427387904",
            "9223372036854775798",
            "9223372036854775807",
            "(0 - 9223372036854775798)",
            "(0 - 9223372036854775807 - 1)",
            "9223372036854775808");

    Fragment of(Kind kind, int depth) {
        return switch (kind) {
            case NUMBER -> number(depth);
            case BOOLEAN -> condition(depth);
            case OBJECT -> object(depth);
            case FUNCTION -> FUNCTION.of(variableOr(FUNCTION, dice.pick(SlGenerator.LEAVES)));
            case ANY -> any(depth);
        };
    }

    /** An expression whose value is printed or compared, and so may grow as it likes. */
    Fragment unbounded() {
        return switch (dice.below(5)) {
            case 0 -> binary(NUMBER, number(1), "*", number(1));
            case 1 -> binary(ANY, any(1), "+", any(1));
            default -> any(2);
        };
    }

    /** A condition that changes late, once the code is hot. */
    Fragment turningPoint() {
        String counter = dice.pick(scope.counters());
        int turn = counter.equals("n") ? 4 + dice.below(ProgramGenerator.STEPS - 5) : 1 + dice.below(4);
        return BOOLEAN.of("(", counter, dice.pick(" > ", " > ", " == ", " < ", " != "), turn, ")");
    }

    private Fragment number(int depth) {
        if (depth <= 0) {
            return dice.percent(50) ? NUMBER.of(dice.pick(scope.variables(NUMBER))) : bounded();
        }
        return switch (dice.below(12)) {
            case 0, 1, 2 -> binary(NUMBER, number(depth - 1), dice.pick("+", "+", "-"), number(depth - 1));
            case 3 -> binary(NUMBER, number(depth - 1), "*", bounded());
            case 4 -> binary(NUMBER, number(depth - 1), "/", divisor(depth));
            case 5, 6 -> NUMBER.of(property(NUMBER, depth - 1));
            case 7, 8, 9 -> call(NUMBER, depth);
            case 10 -> dice.percent(30) ? assignment(NUMBER, depth) : number(0);
            default -> number(0);
        };
    }

    private Fragment bounded() {
        return NUMBER.of(
                switch (dice.below(10)) {
                    case 0, 1, 2, 3 -> dice.pick(scope.counters());
                    case 4 -> dice.pick(EDGES);
                    case 5 -> dice.pick("(0 - 1)", "(0 - 7)", "1000003");
                    default -> dice.below(10);
                });
    }

    private Fragment divisor(int depth) {
        return switch (dice.below(6)) {
            case 0 -> number(depth - 1);
            case 1 -> NUMBER.of("(n - ", 4 + dice.below(10), ")");
            case 2 -> NUMBER.of(dice.pick(EDGES));
            default -> NUMBER.of(dice.pick("2", "3", "8", "(0 - 1)", "(n + 1)"));
        };
    }

    private Fragment condition(int depth) {
        return switch (dice.below(depth <= 0 ? 4 : 12)) {
            case 0, 1, 2 -> turningPoint();
            case 3 -> BOOLEAN.of(variableOr(BOOLEAN, "(n / 2 * 2 == n)"));
            case 4, 5, 6 ->
                binary(BOOLEAN, number(depth - 1), dice.pick("<", "<=", ">", ">=", "==", "!="), number(depth - 1));
            case 7 -> binary(BOOLEAN, any(depth - 1), dice.pick("==", "!="), any(depth - 1));
            case 8 -> binary(BOOLEAN, object(depth - 1), dice.pick("==", "!="), object(depth - 1));
            case 9 ->
                dice.percent(50)
                        ? BOOLEAN.of(dice.pick("isNull(", "isExecutable("), any(depth - 1), ")")
                        : BOOLEAN.of("isInstance(typeOf(", any(0), "), ", any(depth - 1), ")");
            default -> binary(BOOLEAN, condition(depth - 1), dice.pick("&&", "||"), condition(depth - 1));
        };
    }

    /** Always starts with a name, as only then may a property follow. */
    private Fragment object(int depth) {
        if (depth > 0 && dice.percent(40)) {
            return dice.percent(50) || scope.callees(OBJECT).isEmpty()
                    ? OBJECT.of(property(OBJECT, depth - 1))
                    : call(OBJECT, depth);
        }
        return OBJECT.of(dice.pick(scope.variables(OBJECT)));
    }

    private Fragment any(int depth) {
        return switch (dice.below(depth <= 0 ? 8 : 14)) {
            case 0, 1, 2 -> ANY.of(dice.pick(scope.variables(ANY)));
            case 3, 4 -> ANY.of(number(depth));
            case 5 -> ANY.of(string());
            case 6 -> ANY.of(of(dice.pick(List.of(BOOLEAN, OBJECT, FUNCTION)), depth));
            case 7 -> dice.percent(40) ? ANY.of("nothing()") : ANY.of(bounded());
            case 8 -> binary(ANY, any(depth - 1), "+", dice.percent(60) ? string() : bounded());
            case 9 -> binary(ANY, dice.percent(60) ? string() : bounded(), "+", any(depth - 1));
            case 10, 11 -> ANY.of(property(ANY, depth - 1));
            case 12 -> call(ANY, depth);
            default -> dice.percent(30) ? assignment(ANY, depth) : any(0);
        };
    }

    private Fragment string() {
        return quotes
                ? ANY.of('"', dice.pick("", "a", "x", "1", "é€", "a rather longer piece of text"), '"')
                : bounded();
    }

    /** A place to read or write. */
    Fragment property(Kind kind, int depth) {
        String field = dice.pick(Kind.FIELDS.get(kind));
        return Fragment.of(object(depth), quotes && dice.percent(15) ? "[\"" + field + "\"]" : "." + field);
    }

    /** The key of a property that no other code relies on. */
    String key() {
        String counter = dice.pick(scope.counters());
        return dice.pick(
                counter, counter, counter + " * 1000", "3 - " + counter, "\"\" + " + counter, "\"k\" + " + counter);
    }

    Fragment call(Kind result, int depth) {
        List<Scope.Callee> callees = scope.callees(result);
        if (callees.isEmpty()) {
            return of(result, 0);
        }
        Scope.Callee callee = dice.pick(callees);
        scope.repeat(callee.repetitions());
        boolean leaf = SlGenerator.LEAVES.contains(callee.name());
        String name = leaf ? variableOr(FUNCTION, callee.name()) : callee.name();
        Object surplus = dice.percent(5) ? Fragment.of(", ", any(0)) : "";
        Object rest = dice.percent(1) ? "" : Fragment.of(", ", any(depth - 1), ", ", object(depth - 1), surplus);
        return result.of(name, "(n, ", number(depth - 1), rest, ")");
    }

    private Fragment assignment(Kind kind, int depth) {
        Object place = dice.percent(60) ? dice.pick(scope.variables(kind)) : property(kind, 0);
        return kind.of("(", place, " = ", of(kind, depth - 1), ")");
    }

    private String variableOr(Kind kind, String otherwise) {
        return scope.variables(kind).isEmpty() || dice.percent(20) ? otherwise : dice.pick(scope.variables(kind));
    }

    private static Fragment binary(Kind result, Fragment left, String operator, Fragment right) {
        return result.of("(", left, " " + operator + " ", right, ")");
    }
}
