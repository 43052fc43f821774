/**
 * The core of the API: languages, call targets, assumptions, and the directives with which an interpreter talks to the
 * partial evaluator. Everything here has a plain Java meaning, which is what the interpreter runs; each page says what
 * holds in compiled code besides.
 */
@NullMarked
package dev.praline;

import org.jspecify.annotations.NullMarked;
