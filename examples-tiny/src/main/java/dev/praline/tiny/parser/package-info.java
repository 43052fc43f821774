/** Source text comes in, and a call target or a {@code SyntaxException} for the first mistake goes out. */
@NullMarked
package dev.praline.tiny.parser;

import org.jspecify.annotations.NullMarked;
