package dev.praline.evaluator.evaluate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ScopeTest {
    @Test
    void agreesWithWalkingUpTheTree() {
        Random random = new Random(1);
        List<Scope> scopes = new ArrayList<>(List.of(new Scope()));
        int[] parents = new int[500];
        for (int i = 1; i < parents.length; i++) {
            parents[i] = Math.max(0, i - 1 - random.nextInt(3));
            scopes.add(new Scope(scopes.get(parents[i])));
        }
        for (int trial = 0; trial < 5000; trial++) {
            int first = random.nextInt(parents.length);
            int second = random.nextInt(parents.length);
            int a = first;
            int b = second;
            while (a != b) {
                int deeper = Math.max(a, b);
                b = Math.min(a, b);
                a = parents[deeper];
            }
            assertSame(scopes.get(a), scopes.get(first).commonAncestor(scopes.get(second)));
            assertEquals(a == first, scopes.get(first).dominates(scopes.get(second)));
        }
    }
}
