/**
 * The compilation graph: SSA over basic blocks. The evaluator makes it and a back end consumes it.
 *
 * <ul>
 *   <li>Blocks are in an order where only back edges go backwards, and a loop's blocks are adjacent. A block with
 *       several predecessors is reached by {@code Jump}s alone, which pass the values of its phis.
 *   <li>Operations are unchecked. The guards and branches that dominate one have established that its receiver is not
 *       null and of the right class, its index in bounds, and its divisor not zero. A value's stamp may say less than
 *       that, so it must not move above them.
 *   <li>Inputs are never virtual. {@code Virtual} and {@code Boxed} values occur in frame states alone.
 *   <li>To deoptimize is to resume in the state after the last side effect. What ran since was only reading,
 *       computing and allocating, and runs again. So many guards share one state.
 *   <li>The outermost frame of every state is the graph's root method, which returns an {@code Object}.
 * </ul>
 */
@NullMarked
package dev.praline.evaluator.graph;

import org.jspecify.annotations.NullMarked;
