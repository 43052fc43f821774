package dev.praline.tiny;

import dev.praline.tck.assertions.CompiledFunction;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** What compiled code contains. A failure prints the graph. */
class CompiledCodeTest {
    @Test
    void theHotLoopNeitherAllocatesNorCalls() throws IOException {
        String source = Files.readString(Path.of("samples", "squares." + GuestLanguage.ID));
        CompiledFunction.of(GuestLanguage::new, source, "sumOfSquares")
                .warmUp(10)
                .assertNoAllocation()
                .assertNoCalls()
                .assertStaysCompiled(332_833_500L, 1000);
    }

    @Test
    void overflowLeavesCompiledCodeAndGivesTheExactSum() {
        CompiledFunction.of(GuestLanguage::new, "fn add(a, b) { return a + b; }", "add")
                .warmUp(1, 2)
                .assertStaysCompiled(7L, 3, 4)
                .assertDeoptimizes(BigInteger.TWO.pow(63), Long.MAX_VALUE, 1);
    }
}
