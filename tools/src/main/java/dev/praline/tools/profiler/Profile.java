package dev.praline.tools.profiler;

import dev.praline.internal.runtime.Position;
import dev.praline.internal.runtime.Target;
import dev.praline.nodes.RootNode;
import dev.praline.source.SourceSection;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/**
 * The samples of a run, by function and by chain of callers. A recursive call goes back to the function's first place
 * in the chain, so the chains stay short however deep the program goes.
 */
final class Profile {
    private final GuestFunction outside = new GuestFunction("(outside guest code)", "");
    private final CallPath root = new CallPath(new GuestFunction("all", ""), null);
    private final Map<Target, GuestFunction> byTarget = new IdentityHashMap<>();

    /** A source that is evaluated again makes new targets of the same functions. */
    private final Map<List<String>, GuestFunction> byDescription = new HashMap<>();

    private int samples;
    private long stacks;
    private long nanos;

    /** Adds a sample, which is shared out if its innermost position is in several functions. */
    void add(List<Position> stack) {
        samples++;
        List<GuestFunction> callers = new ArrayList<>();
        if (stack.isEmpty()) {
            add(callers, 1, false);
            return;
        }
        for (Position outer : stack.subList(0, stack.size() - 1)) {
            append(outer.shares().get(0), callers);
        }
        Position innermost = stack.get(stack.size() - 1);
        double weights = 0;
        for (Position.Share share : innermost.shares()) {
            weights += share.weight();
        }
        for (Position.Share share : innermost.shares()) {
            List<GuestFunction> calls = new ArrayList<>(callers);
            append(share, calls);
            add(calls, share.weight() / weights, innermost.compiled());
        }
    }

    private void append(Position.Share share, List<GuestFunction> calls) {
        for (Target target : share.calls()) {
            RootNode code = target.getRootNode();
            // A loop's function is the entry before it. An internal root without a name is only glue.
            if (!target.isLoop() && !(code.isInternal() && code.getName() == null)) {
                GuestFunction function = functionOf(target);
                if (calls.isEmpty() || calls.get(calls.size() - 1) != function) {
                    calls.add(function);
                }
            }
        }
    }

    private GuestFunction functionOf(Target target) {
        GuestFunction function = byTarget.get(target);
        if (function == null) {
            String name = Objects.requireNonNullElse(target.getRootNode().getName(), "(unnamed)");
            SourceSection section = target.getRootNode().getSourceSection();
            String location = section == null ? "" : section.getSource().getName() + ":" + section.getStartLine();
            byDescription.putIfAbsent(List.of(name, location), new GuestFunction(name, location));
            function = Objects.requireNonNull(byDescription.get(List.of(name, location)));
            byTarget.put(target, function);
        }
        return function;
    }

    private void add(List<GuestFunction> calls, double weight, boolean compiled) {
        stacks++;
        CallPath path = root;
        for (GuestFunction function : calls.isEmpty() ? List.of(outside) : calls) {
            if (function.countedIn != stacks) {
                function.countedIn = stacks;
                function.total += weight;
            }
            path = follow(path, function);
        }
        path.self += weight;
        path.function.self += weight;
        path.function.selfCompiled += compiled ? weight : 0;
        for (CallPath outer = path; outer != null; outer = outer.caller) {
            outer.total += weight;
            outer.function.onStack = null;
        }
    }

    private static CallPath follow(CallPath path, GuestFunction callee) {
        CallPath earlier = callee.onStack;
        if (earlier == null) {
            callee.onStack = path.callee(callee);
            return callee.onStack;
        }
        for (CallPath left = path; left != null && left != earlier; left = left.caller) {
            left.function.onStack = null;
        }
        return earlier;
    }

    void end(long elapsedNanos) {
        nanos = elapsedNanos;
    }

    CallPath root() {
        return root;
    }

    /** The functions that were seen, by falling self time. */
    List<GuestFunction> functions() {
        List<GuestFunction> functions = new ArrayList<>(byDescription.values());
        if (outside.total > 0) {
            functions.add(outside);
        }
        functions.sort(Comparator.<GuestFunction>comparingDouble(function -> -function.self)
                .thenComparingDouble(function -> -function.total)
                .thenComparing(function -> function.name));
        return functions;
    }

    String summary() {
        return String.format(Locale.ROOT, "%,d samples in %,d ms", samples, nanos / 1_000_000);
    }

    String time(double weight) {
        return String.format(Locale.ROOT, "%,.0f ms", nanos / 1e6 * weight / samples);
    }

    String percent(double weight) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * weight / samples);
    }

    /** How much of a function's self time was in compiled code. */
    static String compiledPercent(GuestFunction function) {
        return function.self == 0 ? "" : Math.round(100 * function.selfCompiled / function.self) + "%";
    }
}
