/** Rules that a readable model must also meet. A node that passes them generates code that compiles. */
@NullMarked
package dev.praline.processor.validation;

import org.jspecify.annotations.NullMarked;
