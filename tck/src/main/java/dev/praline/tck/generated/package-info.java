/**
 * Compares the tiers on random programs. A generator comes in, and JUnit tests go out. A seed decides a program and how
 * it runs, and a program on which a tier differs from the interpreter is shrunk before it is reported.
 */
@NullMarked
package dev.praline.tck.generated;

import org.jspecify.annotations.NullMarked;
