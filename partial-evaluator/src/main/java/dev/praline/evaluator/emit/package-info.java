/**
 * What every back end needs to write a class. In come instructions and constants; out comes a hidden class of this
 * package, which unloads when nothing refers to it. Generated code names only what {@link Access} allows, and its
 * writer states each stack map frame, so that no class is loaded by name to compute one.
 */
@NullMarked
package dev.praline.evaluator.emit;

import org.jspecify.annotations.NullMarked;
