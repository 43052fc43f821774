package dev.praline.lox;

import static dev.praline.tck.generated.Fragment.expression;
import static dev.praline.tck.generated.Fragment.statement;

import dev.praline.tck.generated.Fragment;
import dev.praline.tck.generated.ProgramGenerator;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Writes random programs whose branches, callees, classes and types change as the global {@code now} grows. They end,
 * because loops are counted and code calls only what was declared before it.
 */
final class LoxGenerator {
    private static final String PRELUDE = """
            var now = 0;
            var g = 1;
            var h = 2;
            var anything;
            fun half(x) { return x / 2; }
            var kept = half;
            class C0 { init(x) { this.a = x; this.b = 1; } m(x) { return this.a - x; } }
            var shared = C0(3);
            """;

    private final RandomGenerator random;
    private int names;

    /** The names that code can use, by what they hold. Numbers can be assigned. */
    private record Scope(List<String> numbers, List<String> functions, List<String> objects, List<String> classes) {
        Scope inner(String... moreNumbers) {
            Scope inner = new Scope(
                    new ArrayList<>(numbers),
                    new ArrayList<>(functions),
                    new ArrayList<>(objects),
                    new ArrayList<>(classes));
            inner.numbers.addAll(List.of(moreNumbers));
            return inner;
        }
    }

    private LoxGenerator(RandomGenerator random) {
        this.random = random;
    }

    static Fragment program(RandomGenerator random) {
        return new LoxGenerator(random).program();
    }

    private Fragment program() {
        Scope scope = new Scope(List.of("g", "h"), List.of("half"), List.of("shared"), List.of("C0")).inner();
        List<Fragment> declarations = List.of(subclass(scope), subclass(scope), function(scope, 2));
        return Fragment.of(
                PRELUDE,
                declarations,
                "fun step(n, state) {\nnow = n;\nprint kept(n);\n",
                block(scope.inner("n"), 3),
                "print g + h + shared.a;\nprint anything;\n}\n");
    }

    private List<Fragment> block(Scope outer, int depth) {
        Scope scope = outer.inner();
        return Stream.generate(() -> anyStatement(scope, depth))
                .limit(1 + random.nextInt(2 + depth))
                .toList();
    }

    private Fragment anyStatement(Scope scope, int depth) {
        int choice = random.nextInt(depth > 0 ? 18 : 11);
        return switch (choice) {
            case 0, 1 -> declare(scope.numbers, number(scope, 2));
            case 2 -> declare(scope.objects, object(scope));
            case 3 -> declare(scope.functions, callee(scope));
            case 4, 5 -> statement(place(scope), " = ", number(scope, 2), ";");
            case 6 -> statement("print ", anything(scope), ";");
            case 7 -> statement(pick(List.of("anything", "shared.c")), " = ", anything(scope), ";");
            case 8 -> statement("kept = ", pick(scope.functions), ";");
            case 9 -> statement("if (", late(), ") ", pick(scope.objects), ".m = half;");
            case 10 -> changeType(scope);
            case 11, 12 ->
                statement(
                        "if (", condition(scope), ") {\n", block(scope, depth - 1), "} else {\n", block(scope, 0), "}");
            case 13 -> statement("if (", condition(scope), ") return ", number(scope, 1), ";");
            case 14, 15 -> loop(scope, depth);
            case 16 -> function(scope, depth - 1);
            default -> random.nextInt(3) == 0 ? subclass(scope) : function(scope, 0);
        };
    }

    private Fragment declare(List<String> kind, Fragment value) {
        return statement("var ", add(kind), " = ", value, ";");
    }

    /** A number's place holds another type for a moment. */
    private Fragment changeType(Scope scope) {
        String place = place(scope);
        return statement(
                "if (", late(), ") { ", place, " = ", anything(scope), "; print ", place, "; ", place, " = 5; }");
    }

    private Fragment loop(Scope scope, int depth) {
        String counter = "i" + names++;
        String copy = "v" + names++;
        String head = "for (var %1$s = 0; %1$s < 3; %1$s = %1$s + 1) {\nvar %2$s = %1$s;\n".formatted(counter, copy);
        return statement(head, block(scope.inner(copy), depth - 1), "}");
    }

    private Fragment function(Scope scope, int depth) {
        Scope inner = scope.inner("x");
        Fragment body = Fragment.of(block(inner, depth), "return ", number(inner, 2), ";\n");
        return statement("fun ", add(scope.functions), "(x) {\n", body, "}");
    }

    /** Its method calls only {@code super}, as any other object could be of this very class. */
    private Fragment subclass(Scope scope) {
        String parent = pick(scope.classes);
        String local = pick(scope.numbers);
        String initializer = random.nextBoolean() ? "init(x) { this.d = nil; super.init(x + 1); }\n" : "";
        String method = "m(x) { %1$s = %1$s + 1; return super.m(x) + this.b; }\n".formatted(local);
        return statement("class ", add(scope.classes), " < ", parent, " {\n", initializer, method, "}");
    }

    private Fragment number(Scope scope, int depth) {
        return switch (random.nextInt(depth > 0 ? 10 : 4)) {
            case 0 -> expression("1", pick(List.of("0", "-0", "0.1", "3", "now")));
            case 1, 2, 3 -> expression("1", place(scope));
            case 4, 5 ->
                expression(
                        "1",
                        "(",
                        number(scope, depth - 1),
                        pick(List.of(" + ", " - ", " + ", " * ")),
                        number(scope, depth - 1),
                        ")");
            case 6, 7 -> expression("1", callee(scope), "(", number(scope, depth - 1), ")");
            case 8 -> expression("1", "(", place(scope), " = ", number(scope, depth - 1), ")");
            // Now and then, a type error.
            default -> expression("1", "(now == ", random.nextInt(200), " or ", number(scope, depth - 1), ")");
        };
    }

    private Fragment callee(Scope scope) {
        return switch (random.nextInt(4)) {
            case 0 -> expression("half", object(scope), ".m");
            case 1 -> expression("half", either(scope.functions));
            default -> expression("half", pick(scope.functions));
        };
    }

    private Fragment object(Scope scope) {
        return random.nextBoolean()
                ? expression("shared", either(scope.objects))
                : expression("shared", either(scope.classes), "(", number(scope, 0), ")");
    }

    private Fragment anything(Scope scope) {
        return switch (random.nextInt(6)) {
            case 0 -> condition(scope);
            case 1 -> object(scope);
            case 2 -> callee(scope);
            case 3 -> Fragment.of("(", late(), " and \"a\" + \"b\" or nil)");
            default -> number(scope, 2);
        };
    }

    private Fragment condition(Scope scope) {
        return switch (random.nextInt(5)) {
            case 0 -> expression("true", late());
            case 1 -> expression("true", "(!anything or ", pick(scope.objects), " == shared)");
            default -> expression("true", number(scope, 1), pick(List.of(" < ", " >= ", " != ")), number(scope, 1));
        };
    }

    private String place(Scope scope) {
        return random.nextInt(4) > 0 ? pick(scope.numbers) : pick(scope.objects) + pick(List.of(".a", ".b"));
    }

    private String either(List<String> choices) {
        return "(" + late() + " and " + pick(choices) + " or " + pick(choices) + ")";
    }

    private String late() {
        return "now > " + random.nextInt(ProgramGenerator.STEPS);
    }

    private String add(List<String> kind) {
        kind.add("v" + names++);
        return kind.get(kind.size() - 1);
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
