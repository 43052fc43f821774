/**
 * What the programs under test are made of. A second class loader defines this package again, out of the evaluator's
 * sight, so the rest of the fuzzer reaches it through {@link dev.praline.integration.javafuzz.Program} alone.
 */
@NullMarked
package dev.praline.integration.javafuzz.subjects;

import org.jspecify.annotations.NullMarked;
