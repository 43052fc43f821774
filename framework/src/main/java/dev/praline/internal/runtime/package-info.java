/**
 * The interpreter's side of compilation: call targets count their calls, hot ones go through a queue to the compiler,
 * and the resulting units run until something invalidates them. A target has at most one valid unit, and whatever
 * happens to compilation, a call gives what the interpreter would.
 */
@NullMarked
package dev.praline.internal.runtime;

import org.jspecify.annotations.NullMarked;
