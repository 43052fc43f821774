/**
 * What every back end needs to write a class. In come instructions and constants; out comes a hidden class of this
 * package, which unloads when nothing refers to it. Generated code names only what {@link Access} allows, and no
 * class is ever loaded by name to compute a stack map frame.
 */
@NullMarked
package dev.praline.evaluator.emit;

import org.jspecify.annotations.NullMarked;
