package dev.praline.it.instrumentation;

import dev.praline.embed.Context;
import dev.praline.instrumentation.SourceSectionFilter;
import dev.praline.internal.runtime.RuntimeOptions;
import dev.praline.tck.Tier;
import java.io.OutputStream;
import java.util.OptionalLong;

/** Contexts in which code gets hot soon. */
final class Contexts {
    private Contexts() {}

    static Context in(Tier tier) {
        return Context.newBuilder()
                .out(OutputStream.nullOutputStream())
                .option(RuntimeOptions.BACKEND.getName(), tier.backend())
                .option(RuntimeOptions.COMPILE_THRESHOLD, 20)
                .option(RuntimeOptions.SYNC_COMPILATION, true)
                .option(RuntimeOptions.ON_COMPILE_FAILURE, RuntimeOptions.FailureAction.THROW)
                .option(RuntimeOptions.STRESS_DEOPT, tier.isStressed() ? OptionalLong.of(1) : OptionalLong.empty())
                .build();
    }

    static SourceSectionFilter tagged(Class<?> tag) {
        return SourceSectionFilter.newBuilder().tagIs(tag).build();
    }
}
