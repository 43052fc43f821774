package dev.praline.it.robustness;

import dev.praline.CallTarget;
import dev.praline.internal.runtime.CompilationEvent;
import dev.praline.internal.runtime.Engine;
import dev.praline.internal.runtime.EngineMember;
import dev.praline.internal.runtime.RuntimeOptions;
import dev.praline.nodes.RootNode;
import dev.praline.options.OptionValues;
import dev.praline.tck.Tier;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** An engine in which roots with no language get hot by themselves, as in a real run, but soon. */
final class Rig implements AutoCloseable {
    static final int THRESHOLD = 50;

    final Queue<CompilationEvent> events = new ConcurrentLinkedQueue<>();
    private final Engine engine;

    Rig(Tier tier) {
        this(tier, true);
    }

    Rig(Tier tier, boolean synchronous) {
        OptionValues options = OptionValues.defaults()
                .with(RuntimeOptions.BACKEND.getName(), tier.backend())
                .with(RuntimeOptions.COMPILE_THRESHOLD, THRESHOLD)
                .with(RuntimeOptions.SYNC_COMPILATION, synchronous)
                .with(RuntimeOptions.ON_COMPILE_FAILURE, RuntimeOptions.FailureAction.THROW)
                .with(RuntimeOptions.STRESS_DEOPT, tier.isStressed() ? OptionalLong.of(1) : OptionalLong.empty());
        engine = new Engine(options, System.err);
        engine.addListener(events::add);
    }

    CallTarget target(RootNode root) {
        return EngineMember.withSharedEngine(engine, root::getCallTarget);
    }

    long compilations() {
        return events.stream()
                .filter(CompilationEvent.Compiled.class::isInstance)
                .count();
    }

    @Override
    public void close() {
        engine.close();
    }
}
