/**
 * Writes out the graphs of a compilation, as text and in the binary format of the Ideal Graph Visualizer. Graphs come
 * in; files, a connection or bytes in memory go out. A dump that cannot be written never fails a compilation.
 */
@NullMarked
package dev.praline.evaluator.dump;

import org.jspecify.annotations.NullMarked;
