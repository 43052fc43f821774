package dev.praline.it.javafuzz;

import dev.praline.CompilationFailedException;
import dev.praline.evaluator.EvaluatingCompiler;
import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.Graph;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Operation;
import dev.praline.internal.runtime.Engine;
import dev.praline.internal.runtime.RuntimeOptions;
import dev.praline.internal.runtime.Target;
import dev.praline.options.OptionValues;
import dev.praline.tck.Tier;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SplittableRandom;

/** Runs programs compiled and as plain Java, side by side, on one back end. */
final class Comparison {
    private static final int INPUTS = 16;
    private static final int THRESHOLD = 2;

    private final Engine engine;
    private final Set<String> notInlined = new HashSet<>();
    private long compilations;
    private long compiledCalls;
    private int largestGraph;

    Comparison(RuntimeOptions.Backend backend, OptionalLong stressSeed) {
        OptionValues options = OptionValues.defaults()
                .with(RuntimeOptions.BACKEND, backend)
                .with(RuntimeOptions.COMPILE_THRESHOLD, THRESHOLD)
                .with(RuntimeOptions.SYNC_COMPILATION, true)
                .with(RuntimeOptions.ON_COMPILE_FAILURE, RuntimeOptions.FailureAction.THROW)
                .with(RuntimeOptions.STRESS_DEOPT, stressSeed);
        engine = new Engine(options, System.err);
        ((EvaluatingCompiler) engine.compiler()).observeGraphs((unit, graph) -> inspect(graph));
    }

    /** The back ends that this JVM can run. */
    static List<RuntimeOptions.Backend> backends() {
        return Tier.backends().stream()
                .map(tier -> RuntimeOptions.Backend.valueOf(tier.backend().toUpperCase(Locale.ROOT)))
                .toList();
    }

    /** Calls two instances of the program with the seed's inputs. */
    Optional<Fault> check(Class<? extends Program> type, long seed) {
        Program plain = instantiate(type);
        Program compiled = instantiate(type);
        Target target = new Target(compiled, engine);
        SplittableRandom random = new SplittableRandom(~seed);
        long compiledBefore = compiledCalls;
        notInlined.clear();
        for (int call = 0; call < INPUTS; call++) {
            Input input = Input.random(random);
            String expected = plain.observe(
                    arguments -> plain.execute(plain.getFrameDescriptor().createFrame(arguments)), input);
            boolean hadCode = target.unit() != null;
            long compilationsBefore = compilations;
            try {
                String actual = compiled.observe(target::call, input);
                // The call that has a target compiled enters the new code.
                compiledCalls += hadCode || compilations > compilationsBefore ? 1 : 0;
                if (!actual.equals(expected)) {
                    return Optional.of(difference(expected, actual, "call " + call + ", " + input));
                }
            } catch (CompilationFailedException e) {
                return Optional.of(failure(e.getCause()));
            }
        }
        if (compiledCalls == compiledBefore) {
            return Optional.of(new Fault("never ran compiled", ""));
        }
        return notInlined.stream().findAny().map(method -> new Fault("left as a call", method));
    }

    private void inspect(Graph graph) {
        compilations++;
        largestGraph = Math.max(largestGraph, graph.instructionCount());
        for (Block block : graph.blocks()) {
            for (Instruction instruction : block.instructions) {
                if (instruction.operation instanceof Operation.Invoke call
                        && call.code().linked(call.index()) instanceof Method callee
                        && callee.getName().matches("inlined\\d*|run|execute")) {
                    notInlined.add(callee.getName());
                }
            }
        }
    }

    private static Fault difference(String expected, String actual, String call) {
        List<String> wanted = expected.lines().toList();
        List<String> got = actual.lines().toList();
        int line = 0;
        while (line < Math.min(wanted.size(), got.size()) - 1
                && wanted.get(line).equals(got.get(line))) {
            line++;
        }
        String detail = "at %s, from effect %d on\n  plain:    %s\n  compiled: %s";
        return new Fault(
                "wrong behaviour",
                detail.formatted(call, line, wanted.subList(line, wanted.size()), got.subList(line, got.size())));
    }

    private static Fault failure(Throwable cause) {
        StringWriter trace = new StringWriter();
        cause.printStackTrace(new PrintWriter(trace));
        String place = Arrays.stream(cause.getStackTrace())
                .filter(frame -> !frame.getClassName().startsWith("java."))
                .findFirst()
                .map(frame -> " at " + frame)
                .orElse("");
        return new Fault(cause.getClass().getSimpleName() + place, trace.toString());
    }

    private static Program instantiate(Class<? extends Program> type) {
        try {
            return type.getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    long compilations() {
        return compilations;
    }

    int largestGraph() {
        return largestGraph;
    }

    long compiledCalls() {
        return compiledCalls;
    }
}
