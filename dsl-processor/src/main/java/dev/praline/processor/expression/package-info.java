/**
 * The small subset of Java that annotations hold as strings. Text and a {@link dev.praline.processor.expression.Scope}
 * come in, and a typed tree goes out. A tree that resolves is legal Java in the generated subclass.
 */
@NullMarked
package dev.praline.processor.expression;

import org.jspecify.annotations.NullMarked;
