/**
 * What the programs under test are made of. A second class loader defines this package again, out of the evaluator's
 * sight, so the rest of the fuzzer reaches it through {@link dev.praline.it.javafuzz.Program} alone.
 */
@NullMarked
package dev.praline.it.javafuzz.subjects;

import org.jspecify.annotations.NullMarked;
