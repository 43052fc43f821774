package dev.praline.benchmarks.embedding;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CrossingTest {
    @ParameterizedTest
    @EnumSource(names = {"PRALINE", "SCRIPT"})
    void everyCrossingGivesItsResult(Way way) throws Exception {
        try (Embedding context = way.open()) {
            Crossing.load(context);
            for (Crossing crossing : Crossing.values()) {
                assertDoesNotThrow(crossing.prepare(way, context)::run, crossing.label);
            }
        }
    }
}
