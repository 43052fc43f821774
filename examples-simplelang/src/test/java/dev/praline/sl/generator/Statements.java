package dev.praline.sl.generator;

import static dev.praline.sl.generator.Kind.ANY;
import static dev.praline.sl.generator.Kind.BOOLEAN;
import static dev.praline.sl.generator.Kind.FUNCTION;
import static dev.praline.sl.generator.Kind.NUMBER;
import static dev.praline.sl.generator.Kind.OBJECT;
import static dev.praline.tck.generated.Fragment.statement;

import dev.praline.tck.generated.Fragment;
import dev.praline.tck.generated.ProgramGenerator;
import java.util.ArrayList;
import java.util.List;

/** Writes the statements of one block. */
final class Statements {
    private static final List<Kind> VARIABLE_KINDS =
            List.of(NUMBER, NUMBER, NUMBER, ANY, ANY, OBJECT, BOOLEAN, FUNCTION);

    private final Dice dice;
    private final Scope scope;
    private final Kind result;
    private final Expressions expressions;

    /** @param result what the function returns */
    Statements(Dice dice, Scope scope, Kind result) {
        this.dice = dice;
        this.scope = scope;
        this.result = result;
        this.expressions = new Expressions(dice, scope, true);
    }

    /** About this many statements, counting those inside others. */
    List<Fragment> block(int size) {
        List<Fragment> statements = new ArrayList<>();
        for (int left = size; left > 0; left--) {
            if (left > 1 && dice.percent(45)) {
                int inner = 1 + dice.below(left - 1);
                statements.add(dice.percent(55) && scope.affords(4) ? loop(inner) : branch(inner));
                left -= inner;
            } else {
                statements.add(simple());
            }
        }
        return statements;
    }

    Fragment returning() {
        return statement("return ", expressions.of(result, 2), ";");
    }

    private Fragment simple() {
        return switch (dice.below(22)) {
            case 0, 1, 2, 3, 4 -> assignment(2, true);
            case 5, 6, 7 -> store();
            case 8, 9 -> statement("println(", expressions.unbounded(), ");");
            case 10, 11 -> newObject(scope.declare(OBJECT), dice.percent(20));
            case 12, 13 -> when(expressions.turningPoint(), assignment(1, false));
            case 14, 15 -> when(expressions.of(BOOLEAN, 1), jump());
            case 16 -> keyedAccess();
            case 17 -> statement(expressions.call(ANY, 2), ";");
            case 18, 19 -> aliasing();
            default -> rarity();
        };
    }

    private Fragment assignment(int depth, boolean mayDeclare) {
        Kind kind = dice.pick(VARIABLE_KINDS);
        if (!mayDeclare && scope.variables(kind).isEmpty()) {
            kind = ANY;
        }
        Fragment value = expressions.of(kind, depth);
        boolean declares = mayDeclare && (scope.variables(kind).isEmpty() || dice.percent(25));
        return statement(declares ? scope.declare(kind) : dice.pick(scope.variables(kind)), " = ", value, ";");
    }

    private Fragment store() {
        Kind kind = dice.pick(List.of(NUMBER, NUMBER, ANY, OBJECT));
        return statement(expressions.property(kind, 1), " = ", expressions.of(kind, 1), ";");
    }

    /** The fields come in any order, and an extra one may come late, so that shapes differ. */
    Fragment newObject(String name, boolean changesShape) {
        List<String> numbers = List.of("a", "n", "0", dice.pick(scope.counters()));
        List<Fragment> stores = new ArrayList<>(List.of(
                statement(name, ".x = ", dice.pick(numbers), ";"),
                statement(name, ".y = ", dice.pick(numbers), ";"),
                statement(name, ".w = ", dice.pick(scope.variables(ANY)), ";"),
                statement(name, ".next = ", dice.pick(scope.variables(OBJECT)), ";")));
        if (changesShape) {
            stores.add(when(expressions.turningPoint(), statement(name, ".extra = n;")));
        }
        return Fragment.of(statement(name, " = new();"), dice.shuffled(stores));
    }

    /** Writes a property through two paths, which may lead to one object, and reads it back through the first. */
    private Fragment aliasing() {
        Kind kind = dice.pick(List.of(NUMBER, NUMBER, ANY));
        String field = dice.percent(20) ? "[" + dice.below(3) + "]" : "." + dice.pick(Kind.FIELDS.get(kind));
        String object = dice.pick(scope.variables(OBJECT));
        List<String> paths = dice.shuffled(List.of(object, dice.pick(scope.variables(OBJECT)) + ".next"));
        String variable = dice.pick(scope.variables(kind));
        return Fragment.of(
                statement(paths.get(0), field, " = ", variable, ";"),
                statement(paths.get(1), field, " = ", expressions.of(kind, 0), ";"),
                statement(variable, " = ", paths.get(0), field, ";"),
                dice.percent(50) ? statement("println(", variable, ");") : "");
    }

    private Fragment keyedAccess() {
        String key = expressions.key();
        String object = dice.pick(scope.variables(OBJECT));
        String reader = dice.percent(85) ? object : dice.pick(scope.variables(OBJECT));
        return Fragment.of(
                statement(object, "[", key, "] = ", expressions.of(ANY, 1), ";"),
                statement("v = ", reader, "[", dice.percent(85) ? key : expressions.key(), "];"));
    }

    private Fragment jump() {
        return scope.inLoop() && dice.percent(75) ? statement(dice.pick("break;", "continue;")) : returning();
    }

    private Fragment rarity() {
        return switch (dice.below(12)) {
            case 0, 1, 2, 3 -> when(expressions.turningPoint(), redefinition());
            // Never a string, which a sum could double.
            case 4, 5, 6 ->
                when(
                        expressions.turningPoint(),
                        statement(
                                dice.pick("a", "o", "o.x"),
                                " = ",
                                dice.pick("nothing()", "leaf0", "(n == n)", "new()"),
                                ";"));
            case 7 ->
                when(
                        expressions.turningPoint(),
                        statement(dice.pick("missing(a);", "v(n);", "o.missing;", "v.x;", "v * 2;")));
            case 8 -> statement("println(stacktrace());");
            case 9 ->
                Fragment.of(
                        statement("hello = n;"),
                        when(expressions.turningPoint(), statement("helloEqualsWorld();")),
                        statement("println(hello);"));
            default -> survivor();
        };
    }

    private Fragment redefinition() {
        Fragment body = new Expressions(dice, new Scope(List.of()), false).of(NUMBER, 2);
        String head = "function " + dice.pick(SlGenerator.LEAVES) + SlGenerator.PARAMETERS;
        return statement("defineFunction(\"", head, " { return ", body, "; }\");");
    }

    /** Reads a local before its assignment: it is unassigned, or left over from the last turn of a loop. */
    private Fragment survivor() {
        String name = scope.newName("late");
        return Fragment.of(
                when(expressions.turningPoint(), statement("println(", name, ");")),
                statement(name, " = ", expressions.of(ANY, 1), ";"));
    }

    private static Fragment when(Fragment condition, Fragment body) {
        return statement("if (", condition, ") {\n", body, "}");
    }

    private Fragment branch(int size) {
        Fragment condition = expressions.of(BOOLEAN, 2);
        int elseSize = dice.below(size);
        List<Fragment> then = new Statements(dice, scope.block(), result).block(size - elseSize);
        List<Fragment> otherwise = new Statements(dice, scope.block(), result).block(elseSize);
        return statement("if (", condition, ") {\n", then, elseSize == 0 ? "" : "} else {\n", otherwise, "}");
    }

    private Fragment loop(int size) {
        String counter = scope.newName("i");
        boolean grows = scope.affords(ProgramGenerator.STEPS) && dice.percent(30);
        int iterations = grows ? ProgramGenerator.STEPS : 2 + dice.below(scope.affords(7) ? 6 : 3);
        Object more = dice.percent(15) ? Fragment.of(" && ", expressions.of(BOOLEAN, 1)) : "";
        List<Fragment> body = new Statements(dice, scope.loopBody(counter, iterations), result).block(size);
        return statement(
                counter + " = 0;\n",
                "while (" + counter + " < " + (grows ? "n" : iterations),
                more,
                ") {\n",
                "  " + counter + " = " + counter + " + 1;\n",
                body,
                "}");
    }
}
