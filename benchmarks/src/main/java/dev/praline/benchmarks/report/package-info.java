/** Measured times come in; Markdown tables and an SVG chart go out. No mean is given over a set with a gap in it. */
@NullMarked
package dev.praline.benchmarks.report;

import org.jspecify.annotations.NullMarked;
