/**
 * The step for {@code @GenerateSizes}. In: an object class. Out: a chain of subclasses with more fields, and the code by
 * which the framework reaches those.
 */
@NullMarked
package dev.praline.processor.sizes;

import org.jspecify.annotations.NullMarked;
