/**
 * What a running program has beside its trees. A value is a {@code Long} or {@code BigInteger}, a {@code Boolean}, or
 * {@code Nothing}, and never null.
 */
@NullMarked
package dev.praline.tiny.runtime;

import org.jspecify.annotations.NullMarked;
