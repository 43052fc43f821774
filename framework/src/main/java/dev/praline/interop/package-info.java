/**
 * The one protocol for values that cross a border, between languages or to the host. A value and a message come in;
 * what the value's class exports answers. No value is null, and a message that does not apply throws a checked,
 * stackless exception.
 */
@NullMarked
package dev.praline.interop;

import org.jspecify.annotations.NullMarked;
