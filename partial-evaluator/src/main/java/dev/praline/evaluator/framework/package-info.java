/** Teaches the evaluator Praline: its annotations, its directives, and how one guest function calls another. */
@NullMarked
package dev.praline.evaluator.framework;

import org.jspecify.annotations.NullMarked;
