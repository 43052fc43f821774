/** The compiler that the runtime finds: it evaluates a unit's tree to a graph, tidies it, and has a back end emit it. */
@NullMarked
package dev.praline.evaluator;

import org.jspecify.annotations.NullMarked;
