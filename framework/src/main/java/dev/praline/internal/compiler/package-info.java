/**
 * What the runtime and a compiler know of each other. The runtime finds a compiler with {@link java.util.ServiceLoader}
 * when the first target gets hot, and without one everything runs interpreted.
 */
@NullMarked
package dev.praline.internal.compiler;

import org.jspecify.annotations.NullMarked;
