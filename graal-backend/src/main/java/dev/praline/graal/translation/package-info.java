/**
 * In comes the evaluator's graph; out comes a {@code StructuredGraph} as Graal's bytecode parser would have left it,
 * with states on side effects and merges, and proxies at loop exits. Guards may float, so whatever relies on one names
 * it. The evaluator's graph gets explicit exception edges on the way, and means the same afterwards.
 */
@NullMarked
package dev.praline.graal.translation;

import org.jspecify.annotations.NullMarked;
