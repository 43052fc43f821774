/**
 * Tells implementers what the compiler did: traces, explanations, and archives of failures. An engine's events come in,
 * and text goes out. Nothing here changes what a program does, and no class here is loaded unless an option asks.
 */
@NullMarked
package dev.praline.internal.diagnostics;

import org.jspecify.annotations.NullMarked;
