/**
 * Loads the Graal back end. In comes a JVM; out comes a back end, or the reason why this JVM cannot have one. This
 * package names nothing of Graal or JVMCI, so it loads on any JDK. Its subpackages do, and are only ever loaded by
 * {@link BackendLoader}.
 */
@NullMarked
package dev.praline.graal;

import org.jspecify.annotations.NullMarked;
