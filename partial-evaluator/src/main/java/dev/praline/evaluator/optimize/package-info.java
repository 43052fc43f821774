/**
 * Tidies the evaluator's graph for a back end. Folding and escape analysis have happened by now, and the host compiler
 * does the rest, so these passes only make the graph small: they turn branches to exits into guards, join blocks, and
 * drop what nothing uses.
 */
@NullMarked
package dev.praline.evaluator.optimize;

import org.jspecify.annotations.NullMarked;
