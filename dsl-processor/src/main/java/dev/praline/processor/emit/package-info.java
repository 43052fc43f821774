/**
 * Writes validated models as Java source, and reports no mistakes.
 *
 * <p>A generated node has three layers. Each execute method reads the state once and picks a path. The fast paths,
 * {@code dispatch} and the unboxed variants, try only the specializations in use, and take no lock. The slow path,
 * {@code specialize}, deoptimizes, and changes the state under the tree's lock. Every way into the slow path either
 * changes the state or throws, so no operands can keep a node there.
 */
@NullMarked
package dev.praline.processor.emit;

import org.jspecify.annotations.NullMarked;
