/**
 * For guest code that calls the Graal SDK as a Java library, from one of Praline's own contexts. The SDK's
 * {@code Value}s come in, and go out as the guest values that they stand for. Nothing here is API.
 */
@NullMarked
package dev.praline.polyglot.sdk;

import org.jspecify.annotations.NullMarked;
