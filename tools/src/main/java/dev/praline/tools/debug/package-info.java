/**
 * The tool behind {@code --dap}. Requests of the Debug Adapter Protocol come in on a thread of their own; responses and
 * events go out. Frames and guest values are touched only by the program's thread, while it is stopped.
 */
@NullMarked
package dev.praline.tools.debug;

import org.jspecify.annotations.NullMarked;
