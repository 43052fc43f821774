/**
 * Functions, calls and statements. A statement's completion passes up through blocks and branches until a loop or the
 * function takes it. A branch that has never run is left out of compiled code.
 */
@NullMarked
package dev.praline.sl.nodes.control;

import org.jspecify.annotations.NullMarked;
