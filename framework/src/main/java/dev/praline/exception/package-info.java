/**
 * The ways in which a guest program fails or ends. A language throws them, and they reach the embedder as they are. They
 * have no Java stack trace; their guest stack trace grows as they unwind, so it costs nothing until one is thrown.
 */
@NullMarked
package dev.praline.exception;

import org.jspecify.annotations.NullMarked;
