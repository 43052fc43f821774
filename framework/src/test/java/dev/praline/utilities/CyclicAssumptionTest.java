package dev.praline.utilities;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.Assumption;
import org.junit.jupiter.api.Test;

class CyclicAssumptionTest {
    @Test
    void invalidatingStartsTheNextAssumption() {
        CyclicAssumption cycle = new CyclicAssumption("callee");
        Assumption first = cycle.getAssumption();
        assertTrue(first.isValid());
        cycle.invalidate();
        assertFalse(first.isValid());
        assertTrue(cycle.getAssumption().isValid());
    }
}
