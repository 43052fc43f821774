package dev.praline.benchmarks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WorkloadsTest {
    static List<Workload> all() {
        return Workload.all();
    }

    static Stream<Workload> withJavaVersion() {
        return all().stream().filter(workload -> !workload.heldOut());
    }

    @ParameterizedTest
    @MethodSource("withJavaVersion")
    void javaGivesTheResult(Workload workload) {
        assertEquals(workload.expected(), Engine.JAVA.load(workload).run());
    }

    @ParameterizedTest
    @MethodSource("all")
    void pralineGivesTheResult(Workload workload) {
        try (Guest guest = new PralineGuest(workload.source(), Map.of())) {
            assertEquals(workload.expected(), guest.run());
        }
    }

    @Test
    void aWrongResultIsRefused() {
        assertThrows(IllegalStateException.class, () -> Workload.named("fib").check(0));
    }
}
