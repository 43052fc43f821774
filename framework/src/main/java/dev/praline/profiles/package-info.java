/**
 * Profiles watch values in the interpreter and let compiled code speculate on what they saw.
 *
 * <p>A profile returns the value that it was given. Its state only grows more general, so it causes at most two
 * deoptimizations, and threads may share it.
 */
@NullMarked
package dev.praline.profiles;

import org.jspecify.annotations.NullMarked;
