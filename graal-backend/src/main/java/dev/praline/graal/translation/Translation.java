package dev.praline.graal.translation;

import dev.praline.evaluator.graph.Exit;
import dev.praline.evaluator.graph.Graph;
import java.util.function.Consumer;
import java.util.function.Function;
import jdk.graal.compiler.hotspot.meta.HotSpotProviders;
import jdk.graal.compiler.nodes.StructuredGraph;
import jdk.vm.ci.meta.SpeculationLog.Speculation;

/**
 * One graph to translate.
 *
 * @param target an empty graph for the stub of the source's port
 * @param speculations gives what HotSpot is to note when an exit is taken
 * @param afterDeoptimization runs when the interpreter has finished an activation that began in the code
 * @param retainer takes what has to live as long as the code
 */
public record Translation(
        Graph source,
        StructuredGraph target,
        HotSpotProviders providers,
        Function<Exit, Speculation> speculations,
        Runnable afterDeoptimization,
        Consumer<Object> retainer,
        boolean inlinesJavaMethods) {}
