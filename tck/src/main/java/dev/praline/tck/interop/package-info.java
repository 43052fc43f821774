/**
 * Checks values against the interop protocol. A value comes in, and an assertion error that lists what it breaks may go
 * out. No function is called, and what is written is what was there, but for one member that is added and, if that is
 * possible, removed.
 */
@NullMarked
package dev.praline.tck.interop;

import org.jspecify.annotations.NullMarked;
