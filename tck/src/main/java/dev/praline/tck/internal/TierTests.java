package dev.praline.tck.internal;

import dev.praline.tck.Tier;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;

/** Lays out dynamic tests by tier. */
public final class TierTests {
    private TierTests() {}

    /** A container for each chosen tier, and a skipped test for each other, so that reports show what did not run. */
    public static Stream<DynamicNode> inEachTier(Function<Tier, Stream<DynamicTest>> tests) {
        List<Tier> chosen = Tier.chosen();
        return Stream.of(Tier.values())
                .map(tier -> chosen.contains(tier)
                        ? DynamicContainer.dynamicContainer(tier.toString(), tests.apply(tier))
                        : skipped(tier));
    }

    public static DynamicTest skipped(Tier tier) {
        return DynamicTest.dynamicTest(
                tier.toString(),
                () -> Assumptions.abort("The tier " + tier
                        + " is not in -Dpraline.tck.tiers, or praline-graal-backend is not on the class path"));
    }
}
