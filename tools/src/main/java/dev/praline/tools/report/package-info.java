/**
 * The page that shows what the compiler did. An engine's events and explanations come in, and one HTML file goes out.
 * It carries its data as JSON, and its script draws only what is in view, so that a large program stays usable.
 */
@NullMarked
package dev.praline.tools.report;

import org.jspecify.annotations.NullMarked;
