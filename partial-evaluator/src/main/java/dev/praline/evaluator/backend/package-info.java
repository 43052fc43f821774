/** What a back end is: in comes a finished graph, out comes code that behaves as the graph does. */
@NullMarked
package dev.praline.evaluator.backend;

import org.jspecify.annotations.NullMarked;
