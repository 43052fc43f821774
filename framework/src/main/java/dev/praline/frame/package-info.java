/**
 * Frames hold one activation's arguments and local variables. Each slot has a tag that says what it holds now, so
 * numbers stay unboxed. In compiled code a frame that does not escape is never allocated, and its slots are registers.
 */
@NullMarked
package dev.praline.frame;

import org.jspecify.annotations.NullMarked;
