/**
 * SimpleLanguage's values, errors and per-context state. A value is a {@code Long}, a {@code BigInteger} that does not
 * fit one, a {@code Boolean}, a {@code GuestString}, one of the classes here or a foreign value, and never Java's null.
 * Whatever comes from outside passes through {@code SlForeign}. The {@code toString} of an own value is
 * what {@code println} prints. What compiled code calls or reads is public, so that it needs no method
 * handle.
 */
@NullMarked
package dev.praline.sl.runtime;

import org.jspecify.annotations.NullMarked;
