/**
 * Runs guest code from Java. Sources, options and streams come in; values and {@link
 * dev.praline.exception.GuestException}s go out. Contexts share no guest state, and a context still works after a guest
 * error, a stack overflow included.
 */
@NullMarked
package dev.praline.embed;

import org.jspecify.annotations.NullMarked;
