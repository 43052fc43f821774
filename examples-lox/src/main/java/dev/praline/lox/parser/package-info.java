/**
 * A source comes in, and a tree with all names resolved goes out, in one pass. After an error the parser skips to the
 * next statement and goes on, so one {@code SyntaxException} lists them all.
 */
@NullMarked
package dev.praline.lox.parser;

import org.jspecify.annotations.NullMarked;
