package dev.praline.sl.generator;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What the code at one place of a function may use. Each block has its own. */
final class Scope {
    /** How often any statement may run in one step. It keeps programs quick and their values small. */
    private static final int MAX_REPETITIONS = 60;

    /** A function with the parameters {@code (n, a, v, o)}: the step's number, a number, anything, and an object. */
    record Callee(String name, Kind result, int repetitions) {}

    private record Variable(String name, Kind kind) {}

    private final List<Callee> callees;
    private final List<Variable> variables = new ArrayList<>();
    private final List<String> counters = new ArrayList<>();
    private final Scope function;
    private int repetitions = 1;
    private int names;
    private int mostRepetitions = 1;

    /** The outermost scope of a function. */
    Scope(List<Callee> callees) {
        this.callees = List.copyOf(callees);
        this.function = this;
        counters.add("n");
        variables.add(new Variable("a", Kind.NUMBER));
        variables.add(new Variable("v", Kind.ANY));
        variables.add(new Variable("o", Kind.OBJECT));
    }

    private Scope(Scope outer) {
        this.callees = outer.callees;
        this.function = outer.function;
        this.repetitions = outer.repetitions;
        variables.addAll(outer.variables);
        counters.addAll(outer.counters);
    }

    Scope block() {
        return new Scope(this);
    }

    Scope loopBody(String counter, int iterations) {
        Scope body = block();
        body.counters.add(counter);
        body.repetitions = repeat(iterations);
        return body;
    }

    boolean inLoop() {
        return counters.size() > 1;
    }

    boolean affords(int times) {
        return repetitions * times <= MAX_REPETITIONS;
    }

    /** Notes that something here runs so many times. */
    int repeat(int times) {
        function.mostRepetitions = Math.max(function.mostRepetitions, repetitions * times);
        return repetitions * times;
    }

    int mostRepetitions() {
        return function.mostRepetitions;
    }

    String newName(String prefix) {
        return prefix + function.names++;
    }

    String declare(Kind kind) {
        String name = newName(kind.name().substring(0, 3).toLowerCase(Locale.ROOT));
        variables.add(new Variable(name, kind));
        return name;
    }

    List<String> variables(Kind kind) {
        return variables.stream()
                .filter(variable -> variable.kind == kind)
                .map(Variable::name)
                .toList();
    }

    /** The step's number and the counters of the loops around here. They are small, and only read. */
    List<String> counters() {
        return counters;
    }

    List<Callee> callees(Kind result) {
        return callees.stream()
                .filter(callee -> (result == Kind.ANY || callee.result == result) && affords(callee.repetitions))
                .toList();
    }
}
