/**
 * Tells an implementer what is left of a function, and why. In: a finished graph and its origins. Out: an explanation
 * of plain records. Nothing here changes the graph, runs guest code, or is loaded unless somebody asks.
 */
@NullMarked
package dev.praline.evaluator.explain;

import org.jspecify.annotations.NullMarked;
