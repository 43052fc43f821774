package dev.praline.benchmarks.harness;

import dev.praline.benchmarks.Engine;
import dev.praline.benchmarks.Workload;
import dev.praline.benchmarks.jmh.PeakBenchmark;
import dev.praline.benchmarks.jmh.RuntimeBenchmarks;
import dev.praline.benchmarks.report.Series;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs JMH benchmarks, each in a new JVM that is set up for its engine. */
record Forks(Installation installation) {
    private static final int ITERATIONS_PER_SECOND = 5;

    Series peak(Engine engine, Workload workload, double seconds) throws IOException, MeasurementException {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(PeakBenchmark.class.getName())
                .param("engine", engine.name())
                .param("name", workload.name())
                .warmupIterations(0)
                .measurementIterations((int) Math.ceil(seconds * ITERATIONS_PER_SECOND))
                .measurementTime(TimeValue.milliseconds(1000 / ITERATIONS_PER_SECOND));
        RunResult result = run(engine, options, workload.name()).iterator().next();
        return new Series(result.getAggregatedResult().getIterationResults().stream()
                .map(iteration -> new Series.Iteration(
                        iteration.getMetadata().getAllOps(),
                        iteration.getPrimaryResult().getScore()))
                .toList());
    }

    Collection<RunResult> small(Engine engine, String backend) throws IOException, MeasurementException {
        String methods = engine == Engine.INTERPRETER ? ".call" : "";
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(RuntimeBenchmarks.class.getName() + methods)
                .param("backend", backend);
        return run(engine, options, "small");
    }

    private Collection<RunResult> run(Engine engine, ChainedOptionsBuilder options, String name)
            throws IOException, MeasurementException {
        Path log = installation.log("jmh-" + name + "-" + engine + ".log");
        options.forks(1)
                .jvm(installation.java(engine).toString())
                .jvmArgs(installation.jvmFlags(engine).toArray(String[]::new))
                .shouldFailOnError(true)
                .timeout(TimeValue.minutes(1))
                .output(log.toString());
        // JMH gives its forks this property as their class path, and has no option for another.
        System.setProperty("java.class.path", installation.classPath(engine));
        try {
            return new Runner(options.build()).run();
        } catch (RunnerException e) {
            throw new MeasurementException(e.getMessage() + ". See " + log);
        }
    }
}
