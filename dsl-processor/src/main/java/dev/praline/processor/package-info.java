/**
 * The annotation processor. Annotated node classes come in; their generated subclasses, or errors on the elements at
 * fault, go out. It names the framework's types by string and so does not depend on it.
 */
@NullMarked
package dev.praline.processor;

import org.jspecify.annotations.NullMarked;
