/**
 * Annotations that describe a node as a list of cases. The processor in {@code praline-dsl-processor} reads them and
 * writes the subclass that specializes itself. Generated nodes are safe to run on several threads, and compiled code
 * holds only the cases that a node has used.
 */
@NullMarked
package dev.praline.dsl;

import org.jspecify.annotations.NullMarked;
