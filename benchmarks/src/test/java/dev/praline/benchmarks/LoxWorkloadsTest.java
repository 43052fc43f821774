package dev.praline.benchmarks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.praline.embed.Context;
import dev.praline.exception.GuestException;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LoxWorkloadsTest {
    @ParameterizedTest
    @MethodSource("dev.praline.benchmarks.LoxWorkload#all")
    void loxGivesTheResultOfTheTwin(LoxWorkload workload) {
        assertEquals("1\n", run(workload));
    }

    @Test
    void aWrongResultIsRefused() {
        assertEquals(
                "Undefined variable 'wrongResult'.",
                assertThrows(GuestException.class, () -> run(new LoxWorkload("fib", 0)))
                        .getMessage());
    }

    private static String run(LoxWorkload workload) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (Context context = Context.newBuilder().out(out).build()) {
            context.eval("lox", workload.script(LoxWorkload.Twin.LOX, 1));
        }
        return out.toString(StandardCharsets.UTF_8);
    }
}
