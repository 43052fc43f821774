/**
 * Arithmetic and comparison. Each operator starts with nothing compiled in, and gains one specialization for each kind
 * of operand that it meets. Numbers behave as if they had no size limit.
 */
@NullMarked
package dev.praline.sl.nodes.operators;

import org.jspecify.annotations.NullMarked;
