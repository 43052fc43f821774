/**
 * Reads and writes of arguments, local variables and properties. Numbers and booleans are stored unboxed until a write
 * has seen values of several types. A write's value is the value written.
 */
@NullMarked
package dev.praline.sl.nodes.access;

import org.jspecify.annotations.NullMarked;
