/**
 * A fuzzer for the compiler. From a seed comes a Java program, derived from {@code java.grammar}; it runs compiled and
 * as plain Java, and the two must have the same results, exceptions and side effects. A program that fails is shrunk.
 */
@NullMarked
package dev.praline.it.javafuzz;

import org.jspecify.annotations.NullMarked;
