package dev.praline.tck.internal;

import dev.praline.Language;
import dev.praline.internal.runtime.RuntimeOptions;
import dev.praline.options.OptionKey;
import dev.praline.options.OptionValues;
import dev.praline.tck.Tier;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** All that decides how a session runs. */
public record Setup(Supplier<? extends Language<?>> language, Tier tier, OptionValues options) {
    /** A threshold that nothing reaches, for a test that says itself when to compile. */
    public static final int ON_REQUEST = Integer.MAX_VALUE;

    /** A threshold at which code is compiled as soon as it has run. */
    public static final int EAGER = 2;

    public static Setup of(Supplier<? extends Language<?>> language, Tier tier, long seed, int threshold) {
        OptionValues options = OptionValues.fromSystemProperties()
                .with(RuntimeOptions.BACKEND.getName(), tier.backend())
                .with(RuntimeOptions.COMPILE_THRESHOLD, threshold)
                .with(RuntimeOptions.SYNC_COMPILATION, true)
                .with(RuntimeOptions.ON_COMPILE_FAILURE, RuntimeOptions.FailureAction.THROW);
        if (tier.isStressed()) {
            options = options.with(RuntimeOptions.STRESS_DEOPT, OptionalLong.of(seed));
        }
        return new Setup(language, tier, options);
    }

    /** The seed of all that is random. It is fixed unless {@code -Dpraline.tck.seed} gives another. */
    public static long seed() {
        return Long.parseLong(System.getProperty("praline.tck.seed", "1"));
    }

    public Setup with(Map<String, String> more) {
        OptionValues all = options;
        for (Map.Entry<String, String> option : more.entrySet()) {
            all = all.with(option.getKey(), option.getValue());
        }
        return new Setup(language, tier, all);
    }

    /** The launcher options that give the same behaviour. */
    public String commandLine() {
        return RuntimeOptions.ALL.stream()
                .filter(options::hasBeenSet)
                .map(this::argument)
                .collect(Collectors.joining(" "));
    }

    private <T> String argument(OptionKey<T> key) {
        T value = options.get(key);
        return "--" + key.getName()
                + (value.equals(true) ? "" : "=" + key.getType().format(value));
    }
}
