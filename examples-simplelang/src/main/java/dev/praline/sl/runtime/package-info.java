/**
 * SimpleLanguage's values, errors and per-context state. A value is a {@code Long}, a {@code BigInteger} that does not
 * fit one, a {@code Boolean}, a {@code GuestString}, or one of the classes here, and never Java's null. Its {@code
 * toString} is what {@code println} prints. What compiled code calls or reads is public, so that it needs no method
 * handle.
 */
@NullMarked
package dev.praline.sl.runtime;

import org.jspecify.annotations.NullMarked;
