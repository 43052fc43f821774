package dev.praline.tck.generated;

import java.util.random.RandomGenerator;

/**
 * Writes random programs. The kit evaluates a program and then, if it defines a global function {@code step}, calls
 * {@code step(n, state)} for each n below {@link #STEPS}, where the state is what the evaluation gave. An error ends
 * only its step, so errors get hot too. A good program behaves differently as n grows.
 */
@FunctionalInterface
public interface ProgramGenerator {
    /** How often the kit calls a program's {@code step}. */
    int STEPS = 16;

    /** A program that ends soon, and whose outcome depends on nothing but its text. */
    Fragment generate(RandomGenerator random);
}
