/**
 * Assertions on compiled code. A root or a guest function comes in, and an {@link AssertionError} that shows the
 * compilation graph goes out if the code is not as asserted. Nothing is compiled until a test asks for it.
 */
@NullMarked
package dev.praline.tck.assertions;

import org.jspecify.annotations.NullMarked;
