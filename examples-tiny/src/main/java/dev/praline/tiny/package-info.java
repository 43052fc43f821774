/** The language's entry points. Source text comes in, and trees that Praline runs and compiles go out. */
@NullMarked
package dev.praline.tiny;

import org.jspecify.annotations.NullMarked;
