/**
 * The back end for any JVM. In comes a graph; out come hidden classes, which the JVM's own JIT compiles.
 *
 * <ul>
 *   <li>No method reaches the 8,000 bytes from which HotSpot never compiles it. A graph that would is split into
 *       pieces, which a loop calls in turn and which share values through a spill area.
 *   <li>A value is in a local, on the operand stack or in the spill area, and its type there is the erasure of its
 *       stamp. So stack map frames follow from liveness alone.
 *   <li>An exit costs nothing until it is taken. It then hands its number and live values to the resumer, from a place
 *       that no handler of the unit covers.
 *   <li>Classes are public here only if generated code calls them.
 * </ul>
 */
@NullMarked
package dev.praline.evaluator.bytecode;

import org.jspecify.annotations.NullMarked;
