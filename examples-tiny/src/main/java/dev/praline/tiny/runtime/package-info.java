/**
 * What a running program has beside its trees. A value is a {@code Long} or {@code BigInteger}, a {@code Boolean}, or
 * {@code Nothing}, and never null. Only calls see a {@code GuestFunction}.
 */
@NullMarked
package dev.praline.tiny.runtime;

import org.jspecify.annotations.NullMarked;
