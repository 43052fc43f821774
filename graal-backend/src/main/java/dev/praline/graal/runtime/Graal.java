package dev.praline.graal.runtime;

import dev.praline.graal.stubs.Jvmci;
import java.io.OutputStream;
import jdk.graal.compiler.code.CompilationResult;
import jdk.graal.compiler.core.GraalCompiler;
import jdk.graal.compiler.debug.DebugContext;
import jdk.graal.compiler.hotspot.CompilerConfigurationFactory;
import jdk.graal.compiler.hotspot.HotSpotBackend;
import jdk.graal.compiler.hotspot.HotSpotGraalCompilerFactory;
import jdk.graal.compiler.hotspot.meta.HotSpotProviders;
import jdk.graal.compiler.lir.asm.CompilationResultBuilderFactory;
import jdk.graal.compiler.loop.phases.LoopSafepointEliminationPhase;
import jdk.graal.compiler.nodes.StructuredGraph;
import jdk.graal.compiler.nodes.spi.StableProfileProvider;
import jdk.graal.compiler.options.OptionValues;
import jdk.graal.compiler.phases.OptimisticOptimizations;
import jdk.graal.compiler.phases.tiers.SuitesProvider;
import jdk.vm.ci.code.InstalledCode;
import jdk.vm.ci.meta.DefaultProfilingInfo;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import jdk.vm.ci.meta.SpeculationLog;
import jdk.vm.ci.meta.TriState;
import org.jspecify.annotations.Nullable;

/** The compiler, set up for graphs that are already specialized. */
final class Graal {
    /** In the Java methods that get inlined, a path that was never taken costs less than compiling the unit again. */
    private static final OptimisticOptimizations OPTIMISM =
            OptimisticOptimizations.ALL.remove(OptimisticOptimizations.Optimization.RemoveNeverExecutedCode);

    /** Without its safepoints, a counted loop could run for seconds after its code is invalidated or cancelled. */
    private final OptionValues options = new OptionValues(
            new OptionValues(OptionValues.newOptionMap()),
            LoopSafepointEliminationPhase.Options.RemoveLoopSafepoints,
            false);

    private final HotSpotBackend backend;
    private final HotSpotProviders providers;

    Graal() {
        CompilerConfigurationFactory configuration =
                CompilerConfigurationFactory.selectFactory("community", options, Jvmci.RUNTIME);
        backend = HotSpotGraalCompilerFactory.createCompiler("Praline", Jvmci.RUNTIME, options, configuration)
                .getGraalRuntime()
                .getHostBackend();
        providers = backend.getProviders();
        // JVMCI trusts only the JDK's own loaders, and Graal's snippets are written in Graal's intrinsics.
        providers
                .getGraphBuilderPlugins()
                .getInvocationPlugins()
                .registerIntrinsificationPredicate(type ->
                        Jvmci.RUNTIME.getMirror(type).getClassLoader() == StructuredGraph.class.getClassLoader());
    }

    HotSpotProviders providers() {
        return providers;
    }

    /** The context of one compilation, which writes its phases to the stream if there is one. */
    DebugContext newContext(String function, ResolvedJavaMethod stub, @Nullable OutputStream phases) {
        return phases == null
                ? DebugContext.disabled(options)
                : PhaseDump.context(options, function, stub, phases, providers.getSnippetReflection());
    }

    StructuredGraph newGraph(ResolvedJavaMethod method, SpeculationLog speculations, DebugContext debug) {
        return new StructuredGraph.Builder(debug.getOptions(), debug, StructuredGraph.AllowAssumptions.YES)
                .method(method)
                .speculationLog(speculations)
                .profileProvider(new StableProfileProvider())
                .compilationId(backend.getCompilationIdentifier(method))
                .build();
    }

    CompilationResult compile(StructuredGraph graph) {
        SuitesProvider suites = providers.getSuites();
        return GraalCompiler.compile(new GraalCompiler.Request<>(
                graph,
                graph.method(),
                providers,
                backend,
                suites.getDefaultGraphBuilderSuite(),
                OPTIMISM,
                DefaultProfilingInfo.get(TriState.FALSE),
                suites.getDefaultSuites(options, backend.getTarget().arch),
                suites.getDefaultLIRSuites(options),
                new CompilationResult(graph.compilationId()),
                CompilationResultBuilderFactory.Default,
                false));
    }

    /** Makes the code what calls of the method run. */
    InstalledCode install(ResolvedJavaMethod method, CompilationResult code) {
        return backend.createDefaultInstalledCode(DebugContext.disabled(options), method, code);
    }
}
