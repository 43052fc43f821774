/**
 * What all nodes of SimpleLanguage build on. A frame comes in; a value or a completion goes out. No exception is thrown
 * but for an error, and an operand that is always a {@code long} or a {@code boolean} is never boxed.
 */
@NullMarked
package dev.praline.sl.nodes;

import org.jspecify.annotations.NullMarked;
