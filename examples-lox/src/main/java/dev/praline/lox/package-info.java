/** Lox as a Praline language: a source comes in, and a call target that runs it goes out. */
@NullMarked
package dev.praline.lox;

import org.jspecify.annotations.NullMarked;
